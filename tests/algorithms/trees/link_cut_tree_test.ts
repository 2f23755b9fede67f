import assert from "node:assert/strict";
import { LinkCutTree, Random, range, sum } from "../../../mod.ts";

Deno.test("LinkCutTree agrees with searching the forest", () => {
  const random = new Random(1);
  for (const n of [1, 2, 5, 9, 14]) {
    const values = random.ints(n, 0, 10), near = range(n).map(() => new Set<number>());
    const words = LinkCutTree.of(values.map(String), { identity: "", combine: (a, b) => a + b });
    const sums = LinkCutTree.sum(values.map(BigInt)), both = [words, sums];
    const pathOf = (u: number, v: number, from = -1) =>
      u === v
        ? [v]
        : [...near[u]].filter((w) => w !== from).map((w) => pathOf(w, v, u)).find(Boolean)
          ?.toSpliced(0, 0, u);
    for (let step = 0; step < 120 * n; step++) {
      const [u, v, w] = random.ints(3, 0, n), path = pathOf(u, v), kind = random.int(0, 6);
      if (kind === 0) {
        values[u] = random.int(0, 10);
        words.set(u, `${values[u]}`), sums.set(u, values[u]);
      } else if (kind === 1 && path?.length === 2) {
        near[u].delete(v), near[v].delete(u);
        for (const tree of both) tree.cut(u, v);
      } else if (kind === 1) assert.throws(() => words.cut(u, v), /no edge/);
      else if (kind === 2) {
        assert.equal(words.parent(u, v), path?.[1] ?? -1);
        assert.equal(words.lca(u, v, w), pathOf(w, u)?.find((x) => path?.includes(x)) ?? -1);
        assert.equal(sums.get(u), BigInt(values[u]));
      } else if (path) {
        assert.equal(words.prod(u, v), path.map((x) => values[x]).join(""));
        assert.equal(sums.prod(u, v), sum(path.map((x) => values[x]), 0n));
        if (kind === 3) assert.throws(() => words.link(u, v), /one tree/);
      } else {
        assert.throws(() => sums.prod(u, v), /different trees/);
        near[u].add(v), near[v].add(u);
        for (const tree of both) tree.link(u, v);
      }
    }
  }
});

Deno.test("a path sum is exact or throws", () => {
  const tree = LinkCutTree.sum([2 ** 53 - 1, 2]);
  tree.link(0, 1);
  assert.throws(() => tree.prod(0, 1), /exact/);
  tree.set(0, 5);
  assert.equal(tree.prod(0, 1), 7);
});

Deno.test("LinkCutTree refuses a weight on an edge", () => {
  assert.throws(() => LinkCutTree.sum(2).link(0, 1, 5), /3 arguments/);
});

Deno.test('sums of the kind "bigint" start from a count', () => {
  const forest = LinkCutTree.sum(2, "bigint");
  forest.link(0, 1);
  forest.set(0, 10n ** 18n);
  forest.set(1, 1);
  assert.equal(forest.prod(0, 1), 10n ** 18n + 1n);
});
