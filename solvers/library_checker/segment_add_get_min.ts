// The lowest of a growing set of segments at a point.

import { LiChaoTree, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  const lines = new LiChaoTree(-1e9, 1e9 + 1, { zero: 0n });
  const addSegment = () => lines.addSegment(input.int(), input.int(), input.int(), input.bigint());
  for (let i = 0; i < n; i++) addSegment();
  for (let q = 0; q < queries; q++) {
    if (input.int() === 0) addSegment();
    else {
      const y = lines.at(input.int());
      out.line(y < Infinity ? y : "INFINITY");
    }
  }
}

if (import.meta.main) run(solve);
