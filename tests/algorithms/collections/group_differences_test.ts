import assert from "node:assert/strict";
import { Random, UnionFind, WeightedUnionFind } from "../../../mod.ts";

Deno.test("a weighted union-find takes a group that is not commutative", () => {
  const random = new Random(1);
  const group = {
    identity: [0, 1, 2, 3],
    combine: (p, q) => q.map((i) => p[i]),
    inverse: (p) => p.map((_, i) => p.indexOf(i)),
    equals: (p, q) => p.join() === q.join(),
  };
  for (let n = 1; n < 30; n++) {
    const hidden = random.array(n, () => random.permutation(4)), known = new UnionFind(n);
    const quotient = (u, v) => group.combine(group.inverse(hidden[v]), hidden[u]);
    const unknowns = new WeightedUnionFind(n, group);
    for (let step = 0; step < 2 * n; step++) {
      const [u, v, w] = random.ints(3, 0, n);
      assert.equal(unknowns.merge(u, v, quotient(u, v)), true);
      assert.equal(unknowns.merge(u, v, quotient(u, v).reverse()), false);
      known.merge(u, v);
      assert.deepEqual(unknowns.diff(w, u), known.same(w, u) ? quotient(w, u) : undefined);
    }
  }
});
