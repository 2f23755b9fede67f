// Every graph and path function, against what a caller in a hurry does.

import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { implicitOf, range } from "./small_graphs.ts";

const { Graph } = kit;
const ROWS = [[0, 2, 7], [0, 1, 1], [1, 2, 2], [3, 4, 5]];
const columns = () => ({
  from: Int32Array.from(ROWS, (row) => row[0]),
  to: Int32Array.from(ROWS, (row) => row[1]),
  weight: Float64Array.from(ROWS, (row) => row[2]),
});

const searches = [kit.bfs, kit.dijkstra, kit.bellmanFord];
const paths = (found) => range(5).map((v) => [found.pathTo(v), found.distanceTo?.(v)]);
const ofGraph = [
  kit.topologicalSort,
  kit.findCycle,
  kit.twoColor,
  kit.floydWarshall,
  kit.minimumSpanningTree,
];
const answers = (graph) => [
  ofGraph.map((solve) => [graph, graph].map(solve)),
  kit.connectedComponents(graph).groups(),
  kit.stronglyConnectedComponents(graph).groups(),
  kit.shortestPath(graph, 0, 2),
  searches.map((search) => [search(graph, 0).distances, paths(search(graph, 0))]),
];
const expected = () => answers(Graph.directed(5, ROWS));

Deno.test("changing what went in or came out changes no later answer", () => {
  const edges = columns(), graph = Graph.directed(5, edges);
  const { offsets, targets, weights } = graph;
  assert.deepEqual([graph.edges, [...offsets], [...targets]], [edges, [0, 2, 3, 3, 4, 4], [
    2,
    1,
    2,
    4,
  ]]);
  const arrays = [offsets, targets, weights, graph.neighbors(0), graph.edgeIndices()];
  for (const array of [...arrays, ...Object.values(edges), ...Object.values(graph.edges)]) {
    array.fill(0);
  }
  assert.deepEqual(answers(graph.reversed().reversed()), expected());
  assert.deepEqual([answers(graph), [...graph.neighbors(0)], graph.degree(0)], [
    expected(),
    [2, 1],
    2,
  ]);
  for (const search of searches) {
    const found = search(graph, 0), before = paths(found);
    found.distances.reverse();
    assert.deepEqual(paths(found), before);
  }
  for (const divide of [kit.connectedComponents, kit.stronglyConnectedComponents]) {
    const components = divide(graph);
    components.ids.fill(0);
    components.group(0).pop();
    assert.deepEqual(components.groups(), divide(graph).groups());
  }
});

Deno.test("edges and sources may be any iterable, and a graph may be a rule", () => {
  const lazy = Object.fromEntries(Object.entries(columns()).map(([name, c]) => [name, c.values()]));
  for (
    const edges of [
      new Set(ROWS),
      ROWS.values(),
      ROWS.map((row) => Int32Array.from(row)),
      lazy,
    ]
  ) {
    assert.deepEqual(answers(Graph.directed(5, edges)), expected());
  }
  const graph = Graph.directed(5, ROWS);
  assert.deepEqual(answers(implicitOf(graph)), expected());
  for (const search of searches) {
    for (const sources of [new Set([1, 3]), [1, 3].values()]) {
      assert.deepEqual(search(graph, sources).distances, search(graph, [1, 3]).distances);
    }
  }
});

Deno.test("forEach(visit) gives edges of weight 1, and no search starts from a blocked vertex", () => {
  for (const search of [...searches, kit.zeroOneBfs]) {
    for (const list of [[1, 2], new Set([1, 2]), Int32Array.of(1, 2)]) {
      const graph = {
        size: 4,
        edgesFrom: (_, visit) => list.forEach(visit),
        isBlocked: (v) => v === 3,
      };
      assert.deepEqual([...search(graph, [0, 3]).distances], [0, 1, 1, Infinity]);
    }
    const byWeight = { size: 3, edgesFrom: (_, visit) => new Map([[1, 2]]).forEach(visit) };
    assert.throws(() => search(byWeight, 0), /Map's forEach/);
  }
  assert.equal(
    kit.dijkstra({ size: 2, edgesFrom: (_, visit) => visit(1, 5, 9) }, 0).distances[1],
    5,
  );
});

Deno.test("what is missing or of the wrong shape is refused", () => {
  for (const bad of [undefined, NaN, null, "3"]) {
    for (const build of [Graph.directed, Graph.undirected, kit.minimumSpanningTree]) {
      assert.throws(() => build(2, [[0, 1, 1], [0, 1, bad]]), /edge 1: its weight/);
      assert.throws(() => build(2, { from: [0], to: [1], weight: [bad] }), /edge 0: its weight/);
      assert.throws(() => build(9, [[0, 1], [bad, 1]]), /edge 1: vertex/);
      assert.throws(() => build(2, [[0, 1], bad]), /edge 1: a row is/);
    }
    const rule = { size: 2, edgesFrom: (_, visit) => visit(1, bad) };
    for (const search of [kit.dijkstra, kit.zeroOneBfs, kit.bellmanFord, kit.floydWarshall]) {
      assert.throws(() => search(rule, 0), /is not a number/);
    }
    const graph = Graph.directed(5, ROWS), search = new kit.Dijkstra(graph, 0);
    for (const start of searches) assert.throws(() => start(graph, [0, bad]), /index/);
    assert.throws(() => kit.shortestPath(graph, 0, bad), /index/);
    assert.throws(() => kit.shortestPath(graph, bad, 0), /Cannot/);
    assert.throws(() => kit.stitch(search, search, (visit) => visit(0, 1, bad)), /Cannot use/);
    assert.throws(() => search.advance(bad), /Cannot use/);
    assert.throws(() => graph.edgesFrom(bad, () => {}), /index/);
  }
  const unread = { from: [0], to: [1], weight: Float64Array.of(NaN) };
  assert.throws(() => Graph.directed(2, unread), /edge 0: its weight NaN/);
  assert.throws(() => Graph.directed(5, Object.values(columns())), /columns are \{ from, to \}/);
  assert.throws(() => Graph.directed(5), /give an array/);
  for (const solve of [...ofGraph, ...searches, kit.zeroOneBfs, kit.connectedComponents]) {
    assert.throws(() => solve([[1], []], 0), /give a Graph/);
    assert.throws(() => solve({ size: 2, edgesFrom: (v) => [v] }, 0), /\(v, visit\)/);
  }
  assert.throws(() => kit.findCycle({ size: 2, edgesFrom: (_, visit) => visit(2) }), /index 2/);
  assert.throws(() => kit.dijkstra(Graph.directed(5, ROWS), 0, 2), /\{ goal, watch \}/);
  assert.throws(() => kit.topologicalSort(Graph.directed(5, ROWS), true), /\{ lexicographic \}/);
});
