// Paths, ancestors and subtrees in the Stern-Brocot tree.

import {
  type Reader,
  run,
  sternBrocotAncestor,
  sternBrocotLca,
  sternBrocotNode,
  sternBrocotPath,
  type Writer,
} from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (let cases = input.int(); cases > 0; cases--) {
    const query = input.word();
    if (query === "ENCODE_PATH") {
      const runs = sternBrocotPath(input.ints(2)).map((run, i) => ["RL"[i & 1], run]).filter((
        [, run],
      ) => run);
      out.line(runs.length, ...runs);
    } else if (query === "DECODE_PATH") {
      const steps = input.rows(input.int(), "word", "int"), runs = steps.map(([, run]) => run);
      out.line(sternBrocotNode(steps[0]?.[0] === "L" ? [0, ...runs] : runs).fraction);
    } else if (query === "ANCESTOR") {
      const depth = input.int();
      out.line(sternBrocotAncestor(input.ints(2), depth) ?? -1);
    } else if (query === "RANGE") {
      const { low, high } = sternBrocotNode(sternBrocotPath(input.ints(2)));
      out.line(low, high);
    } else out.line(sternBrocotLca(input.ints(2), input.ints(2)));
  }
}

if (import.meta.main) run(solve);
