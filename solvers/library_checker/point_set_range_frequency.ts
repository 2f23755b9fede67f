// How often a value occurs in a range, while single elements change.

import { type Reader, run, SortedSet, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int(), values = input.ints(n);
  // Each element as one number, in order of value and then of position.
  const pairs = new SortedSet(values.map((value, i) => value * n + i));
  for (let q = 0; q < queries; q++) {
    if (input.int() === 0) {
      const i = input.int();
      pairs.delete(values[i] * n + i);
      values[i] = input.int();
      pairs.add(values[i] * n + i);
    } else {
      const l = input.int(), r = input.int(), base = input.int() * n;
      out.line(pairs.rank(base + r) - pairs.rank(base + l));
    }
  }
}

if (import.meta.main) run(solve);
