// The lowest of a growing set of lines at a point.

import { LiChaoTree, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  const lines = new LiChaoTree(-1e9, 1e9 + 1, { zero: 0n });
  const addLine = () => lines.add(input.int(), input.bigint());
  for (let i = 0; i < n; i++) addLine();
  for (let q = 0; q < queries; q++) {
    if (input.int() === 0) addLine();
    else out.line(lines.at(input.int()));
  }
}

if (import.meta.main) run(solve);
