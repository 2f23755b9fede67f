import assert from "node:assert/strict";
import { bellmanFord, floydWarshall, Graph, minimumSpanningTree } from "../../../mod.ts";
import { settleInPasses } from "../../../algorithms/paths/passes.ts";
import { property } from "../../support/property.ts";
import {
  bothWays,
  randoms,
  range,
  reachability,
  smallGraphs,
  subsets,
  sum,
} from "../graph/small_graphs.ts";

// A distance that still falls long after every simple path has been tried has no bound.
function naiveDistances(n: number, edges: number[][], sources: number[]) {
  const distances = range(n).map((v) => sources.includes(v) ? 0 : Infinity);
  const relax = (rounds: number) => {
    for (const _ of range(rounds)) {
      for (const [u, v, w] of edges) distances[v] = Math.min(distances[v], distances[u] + w);
    }
    return [...distances];
  };
  const early = relax(n);
  return relax(30 * n * n).map((late, v) => late < early[v] ? -Infinity : late);
}

const signedGraphs = smallGraphs({ edges: 12, lightest: -4 });

property("bellmanFord tells distances, no way and no bound apart", [signedGraphs], (
  { n, edges },
) => {
  for (const sources of [[0], [n - 1, 0, 0], []]) {
    const paths = bellmanFord(Graph.directed(n, edges), sources);
    const expected = naiveDistances(n, edges, sources);
    assert.deepEqual([...paths.distances], expected);
    assert.equal(paths.hasNegativeCycle, expected.includes(-Infinity));
    for (const v of range(n)) {
      const path = paths.pathTo(v);
      assert.equal(path !== undefined, Number.isFinite(expected[v]));
      if (!path) continue;
      const lightest = (to: number, i: number) =>
        Math.min(...edges.filter(([a, b]) => a === path[i] && b === to).map((edge) => edge[2]));
      assert.ok(sources.includes(path[0]) && path.at(-1) === v);
      assert.equal(sum(path.slice(1).map(lightest)), expected[v]);
    }
  }
});

property("floydWarshall agrees with a search from each vertex", [signedGraphs], ({ n, edges }) => {
  assert.deepEqual(
    floydWarshall(Graph.directed(n, edges)).map((row) => [...row]),
    range(n).map((v) => naiveDistances(n, edges, [v])),
  );
});

property("minimumSpanningTree is the lightest of the spanning subsets", [
  smallGraphs({ vertices: 5, edges: 7, lightest: -4 }),
], ({ n, edges }) => {
  const joins = (rows: number[][]) => reachability(n, bothWays(rows));
  const weigh = (rows: number[][]) => sum(rows.map((row) => row[2]));
  const spanning = subsets(edges).filter((rows) => `${joins(rows)}` === `${joins(edges)}`);
  const fewest = Math.min(...spanning.map((rows) => rows.length));
  const least = Math.min(...spanning.filter((rows) => rows.length === fewest).map(weigh));
  const tree = minimumSpanningTree(n, edges), chosen = tree.edges.map((i) => edges[i]);
  assert.deepEqual(joins(chosen), joins(edges));
  assert.deepEqual([chosen.length, weigh(chosen), tree.weight], [fewest, least, least]);
  assert.equal(tree.connected, fewest === n - 1);
});

const weighers = [
  (n: number, edges: number[][]) => bellmanFord(Graph.directed(n, edges), 0).distances[n - 1],
  (n: number, edges: number[][]) => floydWarshall(Graph.directed(n, edges))[0][n - 1],
  (n: number, edges: number[][]) => minimumSpanningTree(n, edges).weight,
];

Deno.test("weights are 1 by default, finite, and summed exactly or not at all", () => {
  for (const weigh of weighers) {
    assert.equal(weigh(3, [[0, 1], [1, 2]]), 2);
    assert.equal(weigh(3, [[0, 1, 2 ** 52], [1, 2, 2 ** 52 - 1]]), 2 ** 53 - 1);
    for (const half of [2 ** 52, -(2 ** 52)]) {
      assert.throws(() => weigh(3, [[0, 1, half], [1, 2, half]]), /exact/);
    }
    for (const bad of [NaN, Infinity]) assert.throws(() => weigh(2, [[0, 1, bad]]), /edge 0/);
  }
});

Deno.test("many heavy negative cycles do not pass for an overflow", () => {
  const graph = Graph.directed(60, range(3600).map((i) => [i % 60, i / 60 | 0, -1e13]));
  assert.ok(bellmanFord(graph, 0).distances.every((d) => d === -Infinity));
  assert.ok(floydWarshall(graph).every((row) => row.every((d) => d === -Infinity)));
});

Deno.test("empty graphs, and a bad source", () => {
  assert.deepEqual(floydWarshall(Graph.directed(0, [])), []);
  assert.deepEqual(minimumSpanningTree(0, []), { connected: true, weight: 0, edges: [] });
  assert.throws(() => bellmanFord(Graph.directed(2, []), 2), /index 2/);
});

// Potentials make weights negative but no cycle. A few edges that are lowered further may.
property(
  "bellmanFord and floydWarshall agree on graphs that take many rounds",
  [randoms],
  (random) => {
    const n = 40, potentials = random.ints(n, 0, 3000), directed = random.chance(0.9);
    const edges = random.array(400, () => {
      const u = random.int(0, n), v = Math.min(n - 1, Math.max(0, u + random.int(-1, 12)));
      const weight = (v - u) ** 2 - (random.chance(0.002) ? 9 : 0);
      return [u, v, weight + potentials[u] - potentials[v]];
    }).sort((a, b) => b[1] - a[1]);
    const graph = Graph[directed ? "directed" : "undirected"](n, edges), source = random.int(0, 9);
    const { distances, pathTo } = bellmanFord(graph, source);
    assert.deepEqual(distances, floydWarshall(graph)[source]);
    const aside = Graph.directed(n + 1, [...edges, [source, n, 0], [n, n, -1]]);
    if (directed) assert.deepEqual(bellmanFord(aside, source).distances.slice(0, n), distances);
    for (const v of range(n).filter((v) => v !== source && Number.isFinite(distances[v]))) {
      const u = pathTo(v).at(-2), rise = distances[v] - distances[u];
      assert.ok(edges.some((edge) => `${edge}` === `${[u, v, rise]}`));
    }
  },
  100,
);

Deno.test("bellmanFord goes on below a vertex whose gain is lost to rounding", () => {
  const edges = [[0, 2, 1e-9], [0, 1, 0], [1, 2, -1e-9], [2, 3, 1e15], [3, 4, 1]];
  // A negative cycle to one side makes the search keep its tree.
  for (const aside of [[], [[0, 5, 0], [5, 5, -1]]]) {
    assert.equal(bellmanFord(Graph.directed(6, [...edges, ...aside]), 0).distances[4], 1e15 + 1);
  }
});

Deno.test("passes settle short paths, and give up on long ones, cycles and great lengths", () => {
  const settle = (n: number, edges: number[][]) =>
    settleInPasses(Graph.directed(n, edges).rows, [0]);
  const path = (n: number, weight: number) => range(n - 1).map((v) => [v, v + 1, weight]);
  assert.deepEqual([...settle(4, path(4, -2)).lengths], [0, -2, -4, -6]);
  assert.deepEqual([...settle(3, path(2, -2)).parents], [-1, 0, -2]);
  assert.equal(settle(500, path(500, -2)), undefined);
  assert.equal(settle(2, [[0, 1, -1], [1, 0, 0]]), undefined);
  for (const half of [2 ** 52, -(2 ** 52)]) assert.equal(settle(3, path(3, half)), undefined);
  // The cycle weighs nothing, but the first time round it rounds the length down.
  assert.equal(settle(3, [[0, 1, 1e-9], [1, 2, 1e15], [2, 1, -1e15]]), undefined);
});

// Each step along the path improves the hub again, so the queue runs long and sweeps take turns.
Deno.test("bellmanFord is right on a path that feeds a hub, with its edges in any order", () => {
  const path = range(300).flatMap((v) => [[v, v + 1, -1], [v, 301, 0]]);
  const edges = [...path, ...range(300).map((i) => [301, 302 + i, i])];
  const expected = [...range(301).map((v) => 0 - v), -299, ...range(300).map((i) => i - 299)];
  for (const rows of [edges, edges.toReversed()]) {
    assert.deepEqual([...bellmanFord(Graph.directed(602, rows), 0).distances], expected);
    const { distances } = bellmanFord(Graph.directed(602, [...rows, [300, 299, 0]]), 0);
    assert.deepEqual([...distances], expected.map((d, v) => v < 299 ? d : -Infinity));
  }
});
