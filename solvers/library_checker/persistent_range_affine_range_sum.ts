// Sums of ranges in every version of an array, under x → bx + c and copies between versions.

import { type Reader, run, SparseSegmentTree, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  const versions = [SparseSegmentTree.sum(input.int32s(n), 998244353)];
  for (let q = 0; q < queries; q++) {
    const type = input.int(), tree = versions[input.int() + 1].clone();
    if (type === 0) tree.affine(input.int(), input.int(), input.int(), input.int());
    else if (type === 1) tree.copyFrom(versions[input.int() + 1], input.int(), input.int());
    else out.line(tree.prod(input.int(), input.int()));
    versions.push(tree);
  }
}

if (import.meta.main) run(solve);
