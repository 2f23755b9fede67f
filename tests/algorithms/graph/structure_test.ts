import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import {
  bothWays,
  choices,
  implicitOf,
  randoms,
  range,
  reachability,
  smallGraphs,
  subsets,
  sum,
} from "./small_graphs.ts";

const { Graph } = kit;
const groupsOf = (n: number, edges: number[][]) =>
  kit.connectedComponents(Graph.undirected(n, edges)).groups();
const without = (edges: number[][], v: number) => edges.filter(([a, b]) => a !== v && b !== v);
const keys = (groups: number[][]) => groups.map((group) => group.toSorted().join()).sort();
const joins = (edges: number[][]) => (u: number, v: number) =>
  edges.some(([a, b]) => a === u && b === v || a === v && b === u);
const allPairs = (set: number[], test: (u: number, v: number) => boolean) =>
  set.every((u) => set.every((v) => u === v || test(u, v)));

property(
  "a bridge is an edge whose removal parts its ends",
  [smallGraphs({ vertices: 9 })],
  ({ n, edges }) => {
    const graph = Graph.undirected(n, edges), count = groupsOf(n, edges).length;
    const right = range(edges.length).filter((i) =>
      groupsOf(n, edges.toSpliced(i, 1)).length > count
    );
    assert.deepEqual(kit.bridges(graph), right);
    assert.equal(kit.bridges(implicitOf(graph)).length, right.length);
    const groups = groupsOf(n, edges.filter((_, i) => !right.includes(i)));
    for (const form of [graph, implicitOf(graph)]) {
      assert.deepEqual(kit.twoEdgeConnectedComponents(form).groups().sort(), groups);
    }
  },
);

property("a block is a largest set that no one vertex parts", [smallGraphs()], ({ n, edges }) => {
  const reaches = range(n + 1).map((gone) => reachability(n, bothWays(without(edges, gone))));
  const sets = subsets(range(n)).filter((set) =>
    allPairs(set, (u, v) => reaches.every((reach, gone) => gone === u || gone === v || reach[u][v]))
  );
  const right = sets.filter((a) => !sets.some((b) => a !== b && a.every((v) => b.includes(v))));
  const blocks = kit.biconnectedComponents(Graph.undirected(n, edges)), groups = blocks.groups();
  assert.deepEqual(keys(groups), keys(right));
  assert.deepEqual(
    blocks.cutVertices(),
    range(n).filter((v) => groupsOf(n, without(edges, v)).length > groupsOf(n, edges).length + 1),
  );
  assert.deepEqual(
    [...blocks.edgeIds()],
    edges.map(([u, v]) =>
      groups.findIndex((group) => u !== v && group.includes(u) && group.includes(v))
    ),
  );
  const forest = blocks.forest();
  assert.deepEqual(groups.map((_, id) => [...forest.neighbors(n + id)]), groups);
});

property("complementComponents and forEachTriangle agree with every pair", [
  smallGraphs({ edges: 30 }),
], ({ n, edges }) => {
  const graph = Graph.directed(n, edges), joined = joins(edges), triangles: number[][] = [];
  assert.deepEqual(
    kit.complementComponents(graph).groups(),
    groupsOf(n, choices([n, n]).filter(([u, v]) => !joined(u, v))),
  );
  kit.forEachTriangle(graph, (...corners) => triangles.push(corners));
  assert.deepEqual(
    keys(triangles),
    keys(subsets(range(n)).filter((set) => set.length === 3 && allPairs(set, joined))),
  );
});

property("eulerTrail finds a trail just where there is one", [
  smallGraphs({ vertices: 4, edges: 6 }),
  fc.boolean(),
], ({ n, edges }, directed) => {
  const graph = directed ? Graph.directed(n, edges) : Graph.undirected(n, edges);
  const exists = (at: number, left: number[][]): boolean =>
    left.length === 0 ||
    left.some(([u, v], i) =>
      (u === at || !directed && v === at) && exists(u + v - at, left.toSpliced(i, 1))
    );
  for (const start of [undefined, ...range(n)]) {
    const trail = start === undefined ? kit.eulerTrail(graph) : kit.eulerTrail(graph, { start });
    assert.equal(trail !== undefined, range(n).some((v) => v === (start ?? v) && exists(v, edges)));
    if (!trail) continue;
    assert.equal(trail.vertices[0], start ?? trail.vertices[0]);
    assert.deepEqual(trail.edges.toSorted(), range(edges.length));
    trail.edges.forEach((edge, i) => {
      const pair = [edges[edge].slice(0, 2), trail.vertices.slice(i, i + 2)];
      if (!directed) pair.forEach((ends) => ends.sort());
      assert.deepEqual(pair[0], pair[1]);
    });
  }
}, 400);

property("a vertex is cut off by removing just its ancestors among the dominators", [
  smallGraphs({ vertices: 10, edges: 22 }),
], ({ n, edges }) => {
  const root = n >> 1, parents = kit.dominators(Graph.directed(n, edges), root);
  const reached = range(n + 1).map((gone) => reachability(n, without(edges, gone))[root]);
  assert.equal(parents[root], root);
  for (const v of range(n)) {
    assert.equal(parents[v] >= 0, reached[n][v]);
    if (parents[v] < 0) continue;
    const above = [];
    for (let u = v; u !== root;) above.push(u = parents[u]);
    assert.deepEqual(above.sort(), range(n).filter((u) => u !== v && !reached[u][v]));
  }
}, 300);

property("spanning trees from a root agree with every choice of edges", [
  smallGraphs({ vertices: 6, edges: 18, lightest: -9 }),
], ({ n, edges }) => {
  const root = n >> 1, graph = Graph.directed(n, edges);
  const into = range(n).filter((v) => v !== root).map((v) => edges.filter(([, to]) => to === v));
  const spans = (tree: number[][]) => groupsOf(n, tree).length === 1;
  const weightOf = (tree: number[][]) => sum(tree.map(([, , w]) => w));
  const trees = choices(into.map((list) => list.length)).map((picks) =>
    picks.map((i, v) => into[v][i])
  ).filter(spans);
  assert.equal(kit.countSpanningTrees(graph, 12, { root }), trees.length % 12);
  const mod = new kit.Modular(1e9 + 7),
    products = trees.map((tree) => mod.product(tree.map(([, , w]) => w)));
  assert.equal(kit.countSpanningTrees(graph, mod, { root, weighted: true }), mod.sum(products));

  const found = kit.minimumArborescence(graph, root);
  assert.equal(found?.weight ?? Infinity, Math.min(...trees.map(weightOf)));
  if (!found || n === 1) return;
  const tree = [...found.edges].filter((i) => i >= 0).map((i) => edges[i]);
  assert.ok(
    spans(tree) && weightOf(tree) === found.weight &&
      tree.every(([u, v]) => found.parents[v] === u),
  );
  const wide = Graph.directed(n, edges.map(([u, v, w]) => [u, v, BigInt(w) + 4n * 10n ** 18n]));
  assert.equal(
    kit.minimumArborescence(wide, root)?.weight,
    BigInt(found.weight) + BigInt(n - 1) * 4n * 10n ** 18n,
  );
}, 400);

property("countSpanningTrees agrees with every set of edges", [
  smallGraphs({ vertices: 5, edges: 8 }),
], ({ n, edges }) => {
  const trees = subsets(edges).filter((set) =>
    set.length === n - 1 && groupsOf(n, set).length === 1
  );
  assert.equal(kit.countSpanningTrees(Graph.undirected(n, edges), 998244353), trees.length);
}, 100);

property("cliques, independent sets and colourings agree with every subset", [
  smallGraphs({ vertices: 8, edges: 30 }),
], ({ n, edges }) => {
  const graph = Graph.undirected(n, edges), joined = joins(edges), sets = subsets(range(n));
  const isIndependent = (list: number[][]) => (set: number[]) =>
    !list.some(([u, v]) => set.includes(u) && set.includes(v));
  const assertLargest = (found: number[], test: (set: number[]) => boolean) => {
    assert.ok(test(found));
    assert.equal(new Set(found).size, Math.max(...sets.filter(test).map((set) => set.length)));
  };
  assertLargest(kit.maximumClique(graph), (set) => allPairs(set, joined));
  assertLargest(kit.maximumIndependentSet(graph), isIndependent(edges));

  const simple = edges.filter(([u, v]) => u !== v),
    free = sets.map(isIndependent(simple)),
    fewest = [0];
  for (let all = 1; all < sets.length; all++) {
    fewest[all] = n;
    for (let part = all; part > 0; part = part - 1 & all) {
      if (free[part]) fewest[all] = Math.min(fewest[all], fewest[all ^ part] + 1);
    }
  }
  const { count, colors } = kit.minimumColoring(Graph.undirected(n, simple));
  assert.equal(count, fewest.at(-1));
  assert.ok(
    colors.every((c) => c >= 0 && c < count) && simple.every(([u, v]) => colors[u] !== colors[v]),
  );
});

Deno.test("the exact searches go past one word of vertices, and past the largest clique", () => {
  const ring = Graph.undirected(71, range(71).map((v) => [v, (v + 1) % 71]));
  assert.deepEqual([kit.maximumIndependentSet(ring).length, kit.maximumClique(ring).length], [
    35,
    2,
  ]);
  const pentagons = Graph.undirected(100, range(100).map((v) => [v, v - v % 5 + (v + 1) % 5]));
  assert.equal(kit.maximumIndependentSet(pentagons).length, 40);
  // Each of Mycielski's steps needs one more colour, and makes no triangle.
  let edges = [[0, 1]];
  for (let n = 2, count = 3; count <= 5; n = 2 * n + 1, count++) {
    edges = [
      ...edges,
      ...bothWays(edges).map(([u, v]) => [u, n + v]),
      ...range(n).map((v) => [n + v, 2 * n]),
    ];
    assert.equal(
      kit.minimumColoring(Graph.undirected(2 * n + 1, edges.map(([u, v]) => [u, v]))).count,
      count,
    );
  }
});

property("OfflineConnectivity answers as a search at each moment does", [randoms], (random) => {
  const n = random.int(1, 7), graph = new kit.OfflineConnectivity<number[]>(n);
  const masks = range(n).map((v) => 1 << v), edges: number[][] = [], right = [];
  for (const _ of range(random.int(0, 40))) {
    const [u, v] = random.ints(2, 0, n), kind = random.int(0, 3);
    if (kind === 0) graph.addEdge(u, v), edges.push([u, v]);
    else if (kind === 1 && edges.length > 0) {
      const [[a, b]] = edges.splice(random.int(0, edges.length), 1);
      graph.removeEdge(b, a);
    } else {
      const groups = groupsOf(n, edges), group = groups.find((list) => list.includes(v))!;
      right.push([groups.length, group.length, sum(group.map((w) => 1 << w))]);
      graph.query((now) => [now.groupCount, now.size(v), masks[now.leader(v)]]);
    }
  }
  const hooks: kit.ComponentHooks = {
    merge: (a, b) => masks[a] += masks[b],
    split: (a, b) => masks[a] -= masks[b],
  };
  assert.deepEqual([graph.run(hooks), graph.run(hooks)], [right, right]);
});

Deno.test("what has no sure answer is refused", () => {
  const arrow = Graph.directed(2, [[0, 1]]),
    heavy = Graph.directed(3, [[0, 1, 2 ** 52], [1, 2, 2 ** 52]]);
  assert.throws(() => kit.bridges(arrow), /Graph.undirected/);
  assert.throws(() => kit.countSpanningTrees(arrow, 7), /give \{ root \}/);
  assert.throws(() => kit.eulerTrail(arrow, { start: undefined }), /index undefined/);
  assert.throws(() => kit.dominators(arrow, 2), /index 2/);
  assert.throws(() => kit.minimumArborescence(heavy, 0), /exact/);
  assert.throws(() => kit.minimumColoring(Graph.undirected(1, [[0, 0]])), /has a loop/);
  assert.throws(() => kit.maximumClique(Graph.undirected(257, [])), /the limit is 256/);
  assert.throws(() => new kit.OfflineConnectivity(2).removeEdge(0, 1), /there is none/);
});

Deno.test("a long path needs no deep stack", () => {
  const n = 50_000, edges = range(n - 1).map((v) => [v, v + 1]), graph = Graph.undirected(n, edges);
  assert.deepEqual([
    kit.bridges(graph).length,
    kit.biconnectedComponents(graph).count,
    kit.eulerTrail(graph)?.edges.length,
    kit.dominators(graph, 0)[n - 1] + 1,
    kit.minimumArborescence(graph, n - 1)?.weight,
    kit.shortestWalks(graph, 0, n - 1, 2)[1] - 2,
    kit.minimumSteinerTree(graph, [0, n - 1])?.edges.length,
    2 * kit.generalMatching(graph).size - 1,
  ], new Array(8).fill(n - 1));
});
