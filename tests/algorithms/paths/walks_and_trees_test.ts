import assert from "node:assert/strict";
import { Graph, minimumSteinerTree, shortestWalks, SteinerTrees } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { bothWays, range, smallGraphs, subsets, sum } from "../graph/small_graphs.ts";

const SCALE = 10n ** 16n + 1n;
const scaled = (edges: number[][]) => ({
  from: edges.map(([u]) => u),
  to: edges.map(([, v]) => v),
  weight: BigInt64Array.from(edges, ([, , w]) => BigInt(w) * SCALE),
});

property("shortestWalks agrees with keeping the k best walks to each vertex", [
  smallGraphs({ vertices: 5, edges: 14 }),
  fc.nat(15),
], ({ n, edges }, k) => {
  let best: number[][] = range(n).map(() => []);
  for (let before = "?"; before !== best.join("|");) {
    before = best.join("|");
    best = range(n).map((v) =>
      edges.flatMap(([from, to, w]) => to === v ? best[from].map((d) => d + w) : [])
        .concat(v === 0 ? [0] : []).sort((a, b) => a - b).slice(0, k)
    );
  }
  for (const v of range(n)) {
    assert.deepEqual(shortestWalks(Graph.directed(n, edges), 0, v, k), best[v]);
    assert.deepEqual(
      shortestWalks(Graph.directed(n, scaled(edges)), 0, v, k),
      best[v].map((d) => BigInt(d) * SCALE),
    );
  }
});

property("Steiner trees agree with every set of edges", [
  smallGraphs({ vertices: 6, edges: 8 }),
  fc.boolean(),
], ({ n, edges }, directed) => {
  const build = directed ? Graph.directed : Graph.undirected, graph = build(n, edges);
  const weightOf = (set: number[][]) => sum(set.map(([, , w]) => w));
  // The vertices from 1 on that 0 reaches, as bits.
  const reach = (set: number[][]) => {
    const arcs = directed ? set : bothWays(set);
    let bits = 1;
    for (const _ of range(n)) for (const [u, v] of arcs) bits |= (bits >> u & 1) << v;
    return bits >> 1;
  };
  const options = subsets(edges).map((set) => [reach(set), weightOf(set)]),
    others = range(n).slice(1);
  const trees = new SteinerTrees(graph, others),
    wide = new SteinerTrees(build(n, scaled(edges)), others);
  for (const subset of range(1 << n - 1)) {
    const least = Math.min(...options.filter(([bits]) => !(subset & ~bits)).map(([, w]) => w));
    assert.equal(trees.weight(0, subset), least);
    assert.equal(wide.weight(0, subset), least < Infinity ? BigInt(least) * SCALE : least);
    const found = minimumSteinerTree(graph, [0, ...others.filter((_, i) => subset >> i & 1), 0]);
    assert.equal(found?.weight ?? Infinity, least);
    if (!found) continue;
    const tree = found.edges.map((i) => edges[i]), bits = reach(tree);
    assert.deepEqual([subset & ~bits, weightOf(tree)], [0, least]);
    assert.equal(tree.length, others.filter((_, i) => bits >> i & 1).length);
  }
}, 100);

Deno.test("a walk or a tree that is too long throws, and only if it is asked for", () => {
  for (const w of [2 ** 52, 2n ** 62n] as bigint[]) {
    const graph = Graph.undirected(4, [[0, 1, w], [0, 2, w]]),
      trees = new SteinerTrees(graph, [1, 2, 3]);
    assert.deepEqual(shortestWalks(graph, 0, 1, 1), [w]);
    assert.throws(() => shortestWalks(graph, 0, 1, 2), /exact/);
    assert.deepEqual([trees.weight(0, 0b001), trees.weight(0)], [w, Infinity]);
    assert.throws(() => trees.weight(0, 0b011), /exact/);
  }
  const downhill = Graph.directed(30, [[0, 1, -1]]);
  assert.throws(() => shortestWalks(downhill, 0, 1, 1), /negative/);
  assert.throws(() => minimumSteinerTree(downhill, [0, 1]), /negative/);
  assert.throws(() => minimumSteinerTree(Graph.directed(30, []), range(30)), /limits/);
});
