// Compositions of the maps ax + b along paths of a tree, while its edges and single maps change.

import { LinkCutTree, Modular, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), q = input.int(), mod = new Modular(998244353);
  const readMap = () => ({ a: input.int(), b: input.int() });
  const tree = LinkCutTree.ofFields(Array.from({ length: n }, readMap), {
    identity: { a: 1, b: 0 },
    modulus: mod,
    combine({ a, b }, to, first, second) {
      a[to] = mod.mul(a[second], a[first]);
      b[to] = mod.add(mod.mul(a[second], b[first]), b[second]);
    },
  });
  for (let i = 1; i < n; i++) tree.link(input.int(), input.int());
  for (let i = 0; i < q; i++) {
    const type = input.int(), u = input.int();
    if (type === 0) {
      tree.cut(u, input.int());
      tree.link(input.int(), input.int());
    } else if (type === 1) tree.set(u, readMap());
    else {
      const { a, b } = tree.prod(u, input.int());
      out.line(mod.add(mod.mul(a, input.int()), b));
    }
  }
}

if (import.meta.main) run(solve);
