// How many primes there are up to N, and every A-th of them.

import { forEachPrime, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, step, first] = input.ints(3);
  const picked: number[] = [];
  let count = 0;
  forEachPrime(0, n + 1, (prime) => {
    if (count++ === first + step * picked.length) picked.push(prime);
  });
  out.line(count, picked.length);
  out.line(picked);
}

if (import.meta.main) run(solve);
