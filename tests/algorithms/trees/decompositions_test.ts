import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const { range, RootedTree } = kit;

/** Registers a test over trees from paths to bushes, with shuffled names and any root. */
function onTrees(name: string, check) {
  Deno.test(name, () => {
    const random = new kit.Random(1);
    for (let run = 0; run < 60; run++) {
      const n = 1 + run % 20, names = random.permutation(n), reach = random.pick([1, 3, n]);
      const edges = range(1, n).map((
        v,
      ) => [names[v], names[random.int(Math.max(0, v - reach), v)]]);
      check(RootedTree.fromEdges(n, edges, random.int(0, n)), random, edges);
    }
  });
}

property("cartesianTree splits at the first least item", [fc.array(fc.nat(5))], (a) => {
  const { root, parents, left, right } = kit.cartesianTree(a);
  const check = (v: number, parent: number, l: number, r: number) => {
    if (l === r) return assert.equal(v, -1);
    assert.deepEqual([v, parents[v]], [a.indexOf(Math.min(...a.slice(l, r)), l), parent]);
    check(left[v], v, l, v);
    check(right[v], v, v + 1, r);
  };
  check(root, -1, 0, a.length);
});

onTrees("each path passes one centroid of a piece that holds it", (tree, _, rows) => {
  const upper = kit.centroidTree(tree);
  let paths = 0;
  kit.forEachCentroid(tree, ({ centroid, level, vertices, bounds, parents, edges, depths }) => {
    const n = vertices.length;
    assert.deepEqual([upper.depths[centroid], upper.subtreeSizes[centroid]], [level, n]);
    paths += n * n;
    for (let k = 1; k < bounds.length; k++) {
      assert.ok(2 * (bounds[k] - bounds[k - 1]) <= n);
      paths -= (bounds[k] - bounds[k - 1]) ** 2;
      for (let i = bounds[k - 1]; i < bounds[k]; i++) {
        assert.equal(depths[i], tree.steps(centroid, vertices[i]));
        assert.equal(tree.jump(centroid, vertices[i], 1), vertices[bounds[k - 1]]);
        assert.deepEqual(rows[edges[i]].toSorted(), [vertices[i], vertices[parents[i]]].sort());
        assert.ok(parents[i] < i);
      }
    }
    for (const array of [vertices, bounds, parents, edges]) array.fill(0);
  });
  assert.equal(paths, tree.size ** 2);
});

onTrees("distanceCounts counts the pairs", (tree) => {
  const counts = new Float64Array(tree.size);
  for (const v of range(tree.size)) for (const u of range(v + 1)) counts[tree.steps(u, v)]++;
  assert.deepEqual(kit.distanceCounts(tree), counts);
});

Deno.test("distanceCounts handles a long path", () => {
  const counts = kit.distanceCounts(RootedTree.fromParents(500, range(499)));
  assert.deepEqual([...counts], range(500).map((d) => 500 - d));
});

onTrees("TreeContours covers each vertex in reach once", (tree, random) => {
  const contours = new kit.TreeContours(tree), all = range(tree.size);
  const sums = new kit.FenwickTree(contours.totals(all.map((v) => 4n ** BigInt(v))));
  for (const v of all) {
    const near = random.int(-1, 5), far = near + random.pick([0, 1, 3, Infinity]);
    const within = all.filter((u) => tree.steps(u, v) >= near && tree.steps(u, v) < far);
    const total = contours.fold(v, near, far, 0n, (sum, l, r) => sum + sums.sum(l, r));
    assert.equal(total, kit.sum(within.map((u) => 4n ** BigInt(u)), 0n));
  }
});

Deno.test("TreeClasses agrees with canonical brackets, across trees", () => {
  const random = new kit.Random(1), classes = new kit.TreeClasses(), rooted = [], free = [];
  const brackets = (tree, v: number) =>
    `(${
      range(tree.size).filter((u) => tree.parents[u] === v).map((u) => brackets(tree, u)).sort()
    })`;
  for (let run = 0; run < 150; run++) {
    const n = random.int(1, 9), edges = kit.randomTree(random, n);
    const trees = range(n).map((root) => RootedTree.fromEdges(n, edges, root));
    classes.ofSubtrees(trees[0]).forEach((id, v) => rooted.push([id, brackets(trees[0], v)]));
    free.push([classes.ofUnrooted(random.pick(trees)), trees.map(brackets).sort()[0]]);
  }
  for (const pairs of [rooted, free]) {
    const distinct = (key) => new Set(pairs.map(key)).size;
    assert.deepEqual([distinct(([id]) => id), distinct(([, shape]) => shape)], [
      distinct(String),
      distinct(String),
    ]);
  }
});

onTrees("virtualTree keeps the chosen vertices and their forks", (tree, random) => {
  const chosen = random.ints(random.int(0, 6), 0, tree.size);
  const kept = new Set(chosen.flatMap((u) => chosen.map((v) => tree.lca(u, v))));
  const vertices = [...kit.eulerTour(tree).order].filter((v) => kept.has(v));
  const parents = vertices.map((v) =>
    vertices.indexOf(tree.path(v, tree.root).slice(1).find((u) => kept.has(u)))
  );
  assert.deepEqual(kit.virtualTree(tree, chosen), { vertices, parents });
});

onTrees("StaticTopTree follows changes to vertices and edges", (tree, random) => {
  const n = tree.size, values = random.ints(n, 0, 9), factors = random.ints(n - 1, 1, 4);
  const factor = (edge: number) => factors[edge] ?? 1;
  const naive = (v: number) =>
    factor(tree.parentEdges[v]) *
    (values[v] + kit.sum(range(n).filter((u) => tree.parents[u] === v).map(naive)));
  const dp = new kit.StaticTopTree(tree, {
    identity: 0,
    merge: (a, b) => a + b,
    addVertex: (sum, v, edge) => [factor(edge), factor(edge) * (sum + values[v])],
    compress: ([a, b], [c, d]) => [a * c, a * d + b],
    close: ([, b]) => b,
  });
  for (const v of random.ints(6, 0, n)) {
    if (v > 0 && random.chance(0.5)) factors[v - 1] = random.int(1, 4), dp.updateEdge(v - 1);
    else values[v] = random.int(0, 9), dp.update(v);
    const u = random.int(0, n);
    assert.deepEqual([dp.whole(), dp.subtree(u)], [naive(tree.root), naive(u)]);
  }
});
