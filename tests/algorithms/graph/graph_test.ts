import assert from "node:assert/strict";
import { Graph, Random } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { bothWays, range, smallGraphs } from "./small_graphs.ts";

property("Graph lists arcs in the order of their edges", [smallGraphs(), fc.boolean()], (
  { n, edges },
  directed,
) => {
  const graph = directed ? Graph.directed(n, edges) : Graph.undirected(n, edges);
  const arcs = (directed ? edges : bothWays(edges))
    .map(([from, to, weight], i) => ({ from, to, weight, edge: directed ? i : i >> 1 }))
    .sort((a, b) => a.from - b.from);
  assert.deepEqual([...graph.weights ?? []], arcs.map((arc) => arc.weight));
  assert.deepEqual([...graph.edgeIndices()], arcs.map((arc) => arc.edge));
  for (const v of range(n)) {
    const out = arcs.filter((arc) => arc.from === v).map((arc) => arc.to);
    const into = arcs.filter((arc) => arc.to === v).map((arc) => arc.from);
    assert.deepEqual([...graph.neighbors(v)], out);
    assert.deepEqual([...graph.reversed().neighbors(v)].sort(), into);
  }
});

Deno.test("rows keep that order across batches of edges", () => {
  const random = new Random(1);
  for (const m of [511, 512, 513, 1500]) {
    const edges = range(m).map((i) => [...random.ints(2, 0, 40), i]);
    for (const kind of ["directed", "undirected"] as const) {
      const { targets, weights } = Graph[kind](40, edges);
      const arcs = (kind === "directed" ? [...edges] : bothWays(edges)).sort((a, b) => a[0] - b[0]);
      assert.deepEqual(arcs.map(([from], arc) => [from, targets[arc], weights![arc]]), arcs);
    }
  }
});

Deno.test("Graph refuses bad sizes, vertices and columns", () => {
  assert.throws(() => Graph.directed(-1, []), /size -1/);
  for (const v of [2, -1, 0.5, NaN]) {
    assert.throws(() => Graph.directed(2, [[0, 1], [0, v]]), /edge 1: vertex .* not in \[0, 2\)/);
  }
  assert.throws(() => Graph.directed(2, { from: [0], to: [] }), /differ in length/);
  assert.throws(() => Graph.directed(2, []).neighbors(2), /index 2/);
});

Deno.test("a long row can be indexed in a loop, and changing it changes no later one", () => {
  const leaves = Array.from({ length: 1000 }, (_, i) => i + 1);
  const star = Graph.undirected(1001, leaves.map((v) => [0, v]));
  star.neighbors(0)[5] = 0;
  assert.deepEqual(leaves.map((_, i) => star.neighbors(0)[i]), leaves);
  assert.ok(new Set(leaves.map(() => star.neighbors(0))).size < 40);
  star.neighbors(0).reverse();
  assert.deepEqual([...star.neighbors(0)], leaves);
  leaves.forEach(() => star.neighbors(0));
  star.neighbors(0).subarray(1, -1).reverse();
  assert.deepEqual([...star.neighbors(0)], leaves);
});
