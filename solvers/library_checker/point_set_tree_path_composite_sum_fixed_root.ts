// The sum of every value carried to the root through the edges' maps, while both change.

import { Modular, type Reader, RootedTree, run, StaticTopTree, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), q = input.int(), mod = new Modular(998244353), values = input.ints(n);
  const [from, to, b, c] = input.columns(n - 1, 4);
  // Values carried through the map x → mul * x + add, of which there are `count` with this `sum`.
  const carry = (mul: number, add: number, sum: number, count: number) =>
    mod.add(mod.mul(mul, sum), mod.mul(add, count));
  const dp = new StaticTopTree(RootedTree.fromEdges(n, { from, to }), {
    identity: { sum: 0, count: 0 },
    merge: (x, y) => ({ sum: mod.add(x.sum, y.sum), count: x.count + y.count }),
    addVertex({ sum, count }, v, edge) {
      const mul = edge < 0 ? 1 : b[edge], add = edge < 0 ? 0 : c[edge];
      return {
        mul,
        add,
        sum: carry(mul, add, mod.add(sum, values[v]), count + 1),
        count: count + 1,
      };
    },
    compress: ({ mul, add, sum, count }, lower) => ({
      mul: mod.mul(mul, lower.mul),
      add: mod.add(mod.mul(mul, lower.add), add),
      sum: mod.add(sum, carry(mul, add, lower.sum, lower.count)),
      count: count + lower.count,
    }),
    close: (path) => path,
  });
  for (let i = 0; i < q; i++) {
    const type = input.int(), at = input.int();
    if (type === 0) values[at] = input.int(), dp.update(at);
    else b[at] = input.int(), c[at] = input.int(), dp.updateEdge(at);
    out.line(dp.whole().sum);
  }
}

if (import.meta.main) run(solve);
