// The parents in the Cartesian tree of a sequence.

import { cartesianTree, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const { root, parents } = cartesianTree(input.int32s(input.int()));
  parents[root] = root;
  out.line(parents);
}

if (import.meta.main) run(solve);
