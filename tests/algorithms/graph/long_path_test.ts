// A path of a million vertices goes through every graph, tree and flow algorithm on the default stack.

import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";

const n = 1_000_000, last = n - 1;
const vertices = new Int32Array(n).map((_, v) => v);
const path = { from: vertices.subarray(0, last), to: vertices.subarray(1) };
const ring = { from: vertices, to: vertices.map((v) => (v + 1) % n) };

function assertEach(values: ArrayLike<number> | undefined, expected: (v: number) => number) {
  assert.equal(values?.length, n);
  assert.equal(vertices.find((v) => values![v] !== expected(v)), undefined);
}

Deno.test("a long path: orders and cycles", () => {
  const graph = kit.Graph.directed(n, path);
  assertEach(kit.topologicalSort(graph), (v) => v);
  assertEach(kit.topologicalSort(graph.reversed(), { lexicographic: true }), (v) => last - v);
  for (const build of [kit.Graph.directed, kit.Graph.undirected]) {
    assert.equal(kit.findCycle(build(n, path)), undefined);
    assertEach(kit.findCycle(build(n, ring))?.edges, (v) => v);
  }
});

Deno.test("a long path: components and 2-SAT", () => {
  assertEach(kit.stronglyConnectedComponents(kit.Graph.directed(n, path)).ids, (v) => v);
  assertEach(kit.stronglyConnectedComponents(kit.Graph.directed(n, ring)).groups()[0], (v) => v);
  assert.equal(kit.connectedComponents(kit.Graph.undirected(n, path)).count, 1);
  assertEach(kit.twoColor(kit.Graph.undirected(n, path)), (v) => v % 2);
  const formula = new kit.TwoSat(n);
  formula.addClause(0, true, 0, true);
  for (let v = 1; v < n; v++) formula.addClause(v - 1, false, v, true);
  assertEach(formula.solve()?.map(Number), () => 1);
});

Deno.test("a long path: distances and spanning tree", () => {
  const graph = kit.Graph.undirected(n, path);
  for (const search of [kit.bfs, kit.zeroOneBfs, kit.dijkstra, kit.bellmanFord]) {
    assertEach(search(graph, 0).pathTo(last), (v) => v);
  }
  const downhill = kit.Graph.directed(n, { ...ring, weight: new Int8Array(n).fill(-1) });
  assertEach(kit.bellmanFord(downhill, 0).distances, () => -Infinity);
  assert.throws(() => kit.floydWarshall(graph), /the limit is 10000/);
  assert.equal(kit.minimumSpanningTree(n, path).weight, last);
});

Deno.test("a long path: trees", () => {
  const tree = kit.RootedTree.fromEdges(n, path, last);
  assertEach(kit.RootedTree.fromParents(n, tree.parents).depths, (v) => last - v);
  assert.deepEqual([tree.lca(5, 9), tree.distance(0, last), tree.ancestor(0, last)], [
    9,
    last,
    last,
  ]);
  assert.equal(tree.jump(last, 0, 7), last - 7);
  assertEach(tree.path(0, last), (v) => v);
  assertEach(kit.eulerTour(tree).enter, (v) => last - v);
  assert.equal(new kit.HeavyPaths(tree).fold(0, last, 0, (total, l, r) => total + r - l), n);
  assert.equal(kit.diameter(tree).length, last);
  const farthest = kit.reroot(tree, { identity: 0, merge: Math.max, addEdge: (d) => d + 1 });
  assertEach(farthest, (v) => Math.max(v, last - v));
});

Deno.test("a long path: flows", () => {
  const pipes = new kit.MaxFlow(n), roads = new kit.MinCostFlow(n);
  for (let v = 1; v < n; v++) {
    pipes.addEdge(v - 1, v, v === 1000 ? 2 : 3);
    roads.addEdge(v, v - 1, 3, -1);
  }
  assert.equal(pipes.flow(0, last), 2);
  assert.equal(pipes.minCut(0).indexOf(false), 1000);
  assert.deepEqual(roads.flow(last, 0), { flow: 3, cost: -3 * last });
});

Deno.test("a long path: a matching where every first choice is wrong", () => {
  const from = path.from.map((i) => i >> 1), to = path.from.map((i) => (i >> 1) + 1 - i % 2);
  to[last - 1] = n / 2 - 1;
  const { size, rightOf } = kit.bipartiteMatching(n / 2, n / 2, { from, to });
  assert.equal(size, n / 2);
  assert.ok(rightOf.every((v, u) => v === u));
});
