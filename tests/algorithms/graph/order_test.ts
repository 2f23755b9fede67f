import assert from "node:assert/strict";
import { findCycle, Graph, topologicalSort } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { bothWays, choices, range, reachability, smallGraphs } from "./small_graphs.ts";

property("topologicalSort agrees with trying every order", [
  smallGraphs({ vertices: 5, edges: 5 }),
], ({ n, edges }) => {
  const valid = choices(range(n).map(() => n)).filter((order) =>
    new Set(order).size === n && edges.every(([u, v]) => order.indexOf(u) < order.indexOf(v))
  ).map(String);
  const graph = Graph.directed(n, edges), any = topologicalSort(graph);
  assert.equal(topologicalSort(graph, { lexicographic: true })?.join(), valid[0]);
  assert.ok(any ? valid.includes(any.join()) : valid.length === 0);
});

property("findCycle finds a simple cycle whenever there is one", [
  smallGraphs({ vertices: 12 }),
  fc.boolean(),
], ({ n, edges }, directed) => {
  const cycle = findCycle(directed ? Graph.directed(n, edges) : Graph.undirected(n, edges));
  const arcs = (rows: number[][]) => directed ? rows : bothWays(rows);
  const exists = edges.some(([u, v], i) => reachability(n, arcs(edges.toSpliced(i, 1)))[v][u]);
  assert.equal(cycle !== undefined, exists);
  if (!cycle) return;
  const { length } = cycle.vertices;
  assert.ok(length > 0);
  assert.deepEqual([new Set(cycle.vertices).size, new Set(cycle.edges).size], [length, length]);
  cycle.edges.forEach((edge, i) => {
    const from = cycle.vertices[i], to = cycle.vertices[(i + 1) % length];
    assert.ok(arcs([edges[edge]]).some(([u, v]) => u === from && v === to));
  });
}, 600);

Deno.test("an empty graph has an order and no cycle; an undirected one is not sorted", () => {
  assert.equal(topologicalSort(Graph.directed(0, []))?.length, 0);
  assert.equal(findCycle(Graph.undirected(0, [])), undefined);
  assert.throws(() => topologicalSort(Graph.undirected(2, [[0, 1]])), /undirected/);
});
