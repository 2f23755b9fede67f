// A basis of the values that two XOR bases can both make.

import { type Reader, run, type Writer, XorBasis } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const read = () => new XorBasis(input.ints(input.int()));
  for (let cases = input.int(); cases > 0; cases--) {
    const common = read().intersection(read());
    out.line(common.size, [...common]);
  }
}

if (import.meta.main) run(solve);
