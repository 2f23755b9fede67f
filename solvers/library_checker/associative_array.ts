// An array whose indices go up to 10^18.

import { HashMap, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const array = new HashMap<bigint, bigint>();
  for (let queries = input.int(); queries > 0; queries--) {
    const type = input.int(), key = input.bigint();
    if (type === 0) array.set(key, input.bigint());
    else out.line(array.get(key) ?? 0);
  }
}

if (import.meta.main) run(solve);
