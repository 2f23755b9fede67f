import assert from "node:assert/strict";
import { bipartiteEdgeColoring, BoundedFlow, generalMatching, Graph } from "../../../mod.ts";
import { property } from "../../support/property.ts";
import { choices, randoms, range, smallGraphs, sum } from "../graph/small_graphs.ts";

property(
  "generalMatching is as large as any",
  [smallGraphs({ vertices: 14, edges: 26 })],
  ({ n, edges }) => {
    const graph = Graph.undirected(n, edges), { size, mates } = generalMatching(graph);
    const most = (v: number, taken: number): number => {
      if (v === n) return 0;
      const free = [...new Set(graph.neighbors(v))].filter((u) =>
        u > v && !(taken & (1 << u | 1 << v))
      );
      return Math.max(most(v + 1, taken), ...free.map((u) => 1 + most(v + 1, taken | 1 << u)));
    };
    assert.deepEqual([size, mates.filter((u) => u >= 0).length / 2], new Array(2).fill(most(0, 0)));
    assert.ok(
      mates.every((u, v) => u < 0 || u !== v && mates[u] === v && graph.neighbors(v).includes(u)),
    );
  },
  300,
);

property("generalMatching finds a hidden perfect matching", [randoms], (random) => {
  const n = 2 * random.int(1, 50), hidden = range(n / 2).map((v) => [v, n - 1 - v]);
  const edges = [...random.array(n, () => random.ints(2, 0, n)), ...hidden];
  const graph = Graph.undirected(n, edges), { mates } = generalMatching(graph);
  assert.ok(mates.every((u, v) => mates[u] === v && graph.neighbors(v).includes(u)));
});

property("bipartiteEdgeColoring needs only the greatest degree", [randoms], (random) => {
  const [left, right] = random.ints(2, 1, 9);
  const edges = random.array(random.int(0, 50), () => [random.int(0, left), random.int(0, right)]);
  const { count, colors } = bipartiteEdgeColoring(left, right, edges);
  const stars = choices([2, 9]).map(([side, v]) => colors.filter((_, i) => edges[i][side] === v));
  assert.equal(count, Math.max(...stars.map((star) => star.length)));
  assert.ok(stars.every((star) => new Set(star).size === star.length));
  assert.ok(colors.every((color) => color >= 0 && color < count));
});

property("BoundedFlow agrees with trying every flow, at every scale", [randoms], (random) => {
  const n = random.int(1, 5), supplies = range(n).map(() => 0);
  const edges = random.array(random.int(0, 6), () => {
    const [from, to] = random.ints(2, 0, n),
      lower = random.int(-2, 3),
      some = lower + random.int(0, 2);
    supplies[from] += some, supplies[to] -= some;
    return [from, to, lower, lower + random.int(0, 4), random.int(-5, 6)];
  });
  const isMet = (flows: number[]) =>
    supplies.every((supply, v) =>
      supply === sum(edges.map(([from, to], i) => flows[i] * (+(from === v) - +(to === v))))
    );
  const costOf = (flows: number[]) => sum(flows.map((flow, i) => flow * edges[i][4]));
  const least = Math.min(
    ...choices(edges.map(([, , lower, upper]) => upper - lower + 1))
      .map((extra) => extra.map((x, i) => x + edges[i][2])).filter(isMet).map(costOf),
  );
  for (const scale of [1n, 10n ** 16n + 1n, 10n ** 18n + 1n]) {
    const network = new BoundedFlow(n, { zero: 0n }), big = (x: number) => BigInt(x) * scale;
    supplies.forEach((supply, v) =>
      range(Math.abs(supply)).forEach(() => network.addSupply(v, big(Math.sign(supply))))
    );
    for (const [from, to, lower, upper, cost] of edges) {
      network.addEdge(from, to, big(lower), big(upper), big(cost));
    }
    const found = network.solve();
    assert.equal(found?.cost, least < Infinity ? big(least) * scale : undefined);
    if (!found) continue;
    const flows = found.flows.map((flow) => Number(flow / scale));
    assert.ok(isMet(flows) && costOf(flows) === least);
    edges.forEach(([from, to, lower, upper, cost], i) => {
      const excess = big(cost) + found.potentials[from] - found.potentials[to];
      assert.ok(
        flows[i] >= (excess < 0 ? upper : lower) && flows[i] <= (excess > 0 ? lower : upper),
      );
    });
  }
});

Deno.test("BoundedFlow gives a greatest flow, and refuses what is unbounded or inexact", () => {
  const network = new BoundedFlow(3);
  network.addEdge(0, 1, 2, Infinity);
  network.addEdge(1, 2, 0, 7);
  network.addEdge(2, 0, 0, Infinity, -1);
  assert.deepEqual(network.solve()?.flows, [7, 7, 7]);
  network.addEdge(1, 1, 2 ** 30, 2 ** 30, 2 ** 30);
  assert.throws(() => network.solve(), /zero: 0n/);
  network.addEdge(1, 2, 0, Infinity);
  assert.throws(() => network.solve(), /no upper bound/);
  network.addSupply(0, 1);
  assert.equal(network.solve(), undefined);
  assert.throws(() => network.addEdge(0, 1, 2, 1), /lower one is greater/);
  assert.throws(() => network.addEdge(0, 1, 0, 1, undefined), /cost undefined/);
  assert.throws(() => network.addSupply(0, 0.5), /supply 0.5/);
  assert.deepEqual(new BoundedFlow(0).solve(), { cost: 0, flows: [], potentials: [] });
});
