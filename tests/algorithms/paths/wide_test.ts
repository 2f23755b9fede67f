// Bigint weights, and the edge of each type's exact range.

import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { implicitOf, range, smallGraphs } from "../graph/small_graphs.ts";

const { Graph } = kit;
// No double holds it, or any small multiple of it.
const UNIT = 10n ** 16n + 1n;
const scaled = (d: number) => Number.isFinite(d) ? BigInt(d) * UNIT : d;

const signed = {
  bellmanFord: (graph) => [...kit.bellmanFord(graph, 0).distances],
  floydWarshall: (graph) => kit.floydWarshall(graph).flatMap((row) => [...row]),
  minimumSpanningTree: (graph) => [kit.minimumSpanningTree(graph).weight],
};
const unsigned = {
  ...signed,
  dijkstra(graph) {
    const watched = [], found = kit.dijkstra(graph, 0, { watch: (_, d) => watched.push(d) });
    return [...found.distances, ...watched, found.distanceTo(graph.size - 1), found.radius];
  },
  shortestPath: (graph) =>
    range(graph.size).map((v) => kit.shortestPath(graph, 0, v)?.cost ?? Infinity),
  stitch(graph) {
    const ends = [0, graph.size >> 1].map((v) => new kit.Dijkstra(graph, v));
    const best = kit.stitch(ends[0], ends[1], (visit) => {
      for (let v = 1; v < graph.size; v += 2) graph.edgesFrom(v, (to, w) => visit(v, to, w));
    });
    return [best?.cost ?? Infinity];
  },
};

for (const [lightest, algorithms] of [[0, unsigned], [-4, signed]]) {
  property(`bigints and implicit graphs agree with a Graph of numbers from ${lightest} up`, [
    smallGraphs({ edges: 14, lightest }),
    fc.constantFrom("directed", "undirected"),
  ], ({ n, edges }, kind) => {
    const [from, to, weight] = range(3).map((i) => edges.map((edge) => edge[i]));
    const plain = Graph[kind](n, edges);
    const wide = Graph[kind](n, { from, to, weight: BigInt64Array.from(weight, scaled) });
    for (const solve of Object.values(algorithms)) {
      const expected = solve(plain);
      assert.deepEqual(solve(implicitOf(plain)), expected);
      assert.deepEqual(solve(wide), expected.map(scaled));
      assert.deepEqual(solve(implicitOf(wide)), expected.map(scaled));
    }
  });
}

const chain = (...weights) =>
  Graph.directed(weights.length + 1, weights.map((w, v) => [v, v + 1, w]));

Deno.test("a distance that is too far throws only when it is read", () => {
  for (const [w, one, cause] of [[2 ** 52, 1, /use bigint weights/], [2n ** 62n, 1n, /64 bits/]]) {
    const near = w + w - one - one - one;
    for (
      const graph of [chain(w, near - w, w, w, one), implicitOf(chain(w, near - w, w, w, one))]
    ) {
      const found = kit.dijkstra(graph, 0), { distances } = found;
      assert.deepEqual([distances[2], found.distanceTo(2), distances.length], [near, near, 6]);
      assert.deepEqual(kit.shortestPath(graph, 0, 2), { cost: near, path: found.pathTo(2) });
      for (const v of [3, 4, 5]) {
        assert.throws(() => distances[v], cause);
        assert.throws(() => found.distanceTo(v), cause);
        assert.throws(() => found.pathTo(v), cause);
        assert.throws(() => kit.shortestPath(graph, 0, v), cause);
      }
      assert.throws(() => [...distances], cause);
      assert.throws(() => kit.dijkstra(graph, 0, { watch() {} }), cause);
      const ends = [new kit.Dijkstra(graph, 0), new kit.Dijkstra(graph, 5)];
      assert.equal(kit.stitch(...ends, (visit) => visit(1, 5, 1)).cost, w + one);
      assert.throws(() => kit.stitch(...ends, (visit) => visit(2, 5, 9)), cause);
      assert.throws(() => kit.bellmanFord(graph, 0), cause);
    }
    const ring = Graph.undirected(2, [[0, 1, -w]]);
    assert.deepEqual(signed.bellmanFord(ring), [-Infinity, -Infinity]);
    for (const solve of [signed.bellmanFord, signed.floydWarshall]) {
      for (const weights of [[w, w, -one], [-w, -w], [-one, w, w, w]]) {
        assert.throws(() => solve(chain(...weights)), cause);
      }
      // A detour that is too long does no harm, and nor does going far down a negative cycle.
      const detour = [[0, 1, w], [0, 2, -one], [1, 2, w], [2, 1, w + one]];
      assert.deepEqual(solve(Graph.directed(3, detour)).slice(1, 3), [w, -one]);
      assert.deepEqual(solve(Graph.directed(1, [[0, 0, -w]])), [-Infinity]);
    }
  }
  assert.equal(kit.dijkstra(chain(1, 2 ** 53 - 2, 1), 0).distances[2], 2 ** 53 - 1);
  assert.throws(() => kit.dijkstra(chain(1, 2 ** 53 - 1), 0).distances[2], /2\^53/);
  assert.throws(() => kit.floydWarshall(chain(1e18)), /2\^53/);
  assert.equal(kit.minimumSpanningTree(chain(2n ** 62n, 2n ** 62n, 2n ** 62n)).weight, 3n << 62n);
});

Deno.test("numbers and bigints mix exactly, or not at all", () => {
  const rows = [[0n, 1n, 5], [1, 2, 10n ** 18n], [2, 3]];
  assert.equal(kit.dijkstra(Graph.directed(4, rows), 0).distances[3], 10n ** 18n + 6n);
  assert.equal(kit.minimumSpanningTree(4, rows).weight, 10n ** 18n + 6n);
  assert.deepEqual(kit.zeroOneBfs(chain(1n, 0n), 0).distances, [0n, 1n, 1n]);
  assert.throws(() => chain(1n, 0.5), /0.5/);
  assert.throws(() => chain(1n, 1e18), /rounded/);
  assert.throws(() => chain(2n ** 63n), /64 bits/);
  const unsigned = { from: [0], to: [0], weight: BigUint64Array.of(2n ** 63n) };
  assert.throws(() => Graph.directed(1, unsigned), /64 bits/);
  assert.throws(() => kit.dijkstra(chain(1n, -1n), 0), /from 1 to 2: its weight -1 is negative/);
  for (const search of [kit.dijkstra, kit.bellmanFord]) {
    const rule = (weight, zero) => ({ size: 2, zero, edgesFrom: (_, visit) => visit(1, weight) });
    assert.deepEqual(search(rule(3, 0n), 0).distances, [0n, 3n]);
    assert.throws(() => search(rule(3n, 0), 0), /add `zero: 0n`/);
    assert.throws(() => search(rule(2n ** 64n, 0n), 0), /64 bits/);
    assert.throws(() => search(rule(3, 1), 0), /neither 0 nor 0n/);
  }
  const ends = [chain(1), chain(1n)].map((graph) => new kit.Dijkstra(graph, 0));
  assert.throws(() => kit.stitch(...ends, () => {}), /only one has bigint/);
});

Deno.test("buckets keep distances past 2^31", () => {
  const size = 2_200_000, edgesFrom = (v, visit) => v + 1 < size && visit(v + 1, 1000);
  const found = kit.dijkstra({ size, maxWeight: 1000, edgesFrom }, 0);
  assert.equal(found.distanceTo(size - 1), 1000 * (size - 1));
});

Deno.test("no items that were read as bigints still add up to a bigint", () => {
  const input = new kit.Reader(""), rows = input.rows(0, "index", "index", "bigint");
  const [ints, bigints] = input.columns(0, "int", "bigint");
  assert.deepEqual([ints, bigints, rows, input.bigints(0)], [[], [], [], []]);
  assert.deepEqual([ints, bigints, input.bigints(0)].map(kit.sum), [0, 0n, 0n]);
  assert.equal(kit.minimumSpanningTree(1, rows).weight, 0n);
});
