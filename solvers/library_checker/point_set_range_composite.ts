// Compositions of ranges of the maps ax + b, while single maps change.

import { Modular, type Reader, run, SegmentTree, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int(), mod = new Modular(998244353);
  const readMap = () => ({ a: input.int(), b: input.int() });
  const tree = SegmentTree.ofFields(n, {
    modulus: mod,
    identity: { a: 1, b: 0 },
    combine({ a, b }, to, first, second) {
      a[to] = mod.mul(a[second], a[first]);
      b[to] = mod.add(mod.mul(a[second], b[first]), b[second]);
    },
  });
  for (let i = 0; i < n; i++) tree.set(i, readMap());
  for (let q = 0; q < queries; q++) {
    if (input.int() === 0) tree.set(input.int(), readMap());
    else {
      const { a, b } = tree.prod(input.int(), input.int());
      out.line(mod.add(mod.mul(a, input.int()), b));
    }
  }
}

if (import.meta.main) run(solve);
