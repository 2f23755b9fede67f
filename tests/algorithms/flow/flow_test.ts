import assert from "node:assert/strict";
import { type FlowEdge, MaxFlow, MinCostFlow } from "../../../mod.ts";
import { property } from "../../support/property.ts";
import { choices, randoms, range, smallGraphs, subsets, sum } from "../graph/small_graphs.ts";

// What flows carry from vertex 0 to vertex 1, or NaN if they are not a flow between them.
function carried(n: number, edges: FlowEdge[]) {
  const gains = range(n).map(() => 0);
  for (const { from, to, flow, capacity } of edges) {
    if (flow < 0 || flow > capacity) return NaN;
    gains[from] -= flow;
    gains[to] += flow;
  }
  return gains.slice(2).some(Boolean) ? NaN : gains[1];
}

// Adds an edge to either kind of network, at no cost.
const addFree = (network, ...edge) =>
  network.addEdge(...edge, ...network instanceof MinCostFlow ? [0] : []);

property("MaxFlow equals the least of all cuts", [smallGraphs({ edges: 30 }), randoms], (
  { n, edges },
  random,
) => {
  if (n < 2) return;
  const network = new MaxFlow(n), limit = random.int(0, 8);
  edges.forEach(([u, v, capacity], i) => assert.equal(network.addEdge(u, v, capacity), i));
  const cut = (side: number[]) =>
    sum(edges.filter(([u, v]) => side.includes(u) && !side.includes(v)).map((edge) => edge[2]));
  const least = Math.min(...subsets(range(n).slice(2)).map((side) => cut([0, ...side])));
  const first = network.flow(0, 1, limit);
  assert.deepEqual([first, carried(n, network.edges())], [Math.min(limit, least), first]);
  assert.deepEqual([first + network.flow(0, 1), carried(n, network.edges())], [least, least]);
  const side = network.minCut(0);
  assert.deepEqual([side[0], side[1], cut(range(n).filter((v) => side[v]))], [true, false, least]);
}, 600);

Deno.test("MaxFlow goes on after edges are changed and added", () => {
  const network = new MaxFlow(3);
  network.addEdge(0, 1, 2);
  network.addEdge(1, 2, 9);
  assert.equal(network.flow(0, 2), 2);
  network.changeEdge(0, 5, 2);
  network.addEdge(0, 2, 1);
  assert.equal(network.flow(0, 2), 4);
  assert.equal(network.flow(2, 0, 1), 1);
  assert.deepEqual(network.getEdge(1), { from: 1, to: 2, capacity: 9, flow: 5 });
});

property("MinCostFlow's slope is the least cost of every amount", [randoms], (random) => {
  const n = random.int(2, 5), network = new MinCostFlow(n);
  // Heights make costs negative without making a negative cycle.
  const heights = random.ints(n, 0, random.pick([1, 6]));
  for (const _ of range(random.int(0, 8))) {
    const [u, v] = random.chance() ? random.ints(2, 0, n) : random.pick([[0, n - 1], [n - 1, 1]]);
    network.addEdge(u, v, random.int(0, 3), random.int(0, 4) + heights[v] - heights[u]);
  }
  const edges = network.edges(), cheapest: number[] = [];
  for (const flows of choices(edges.map((edge) => edge.capacity + 1))) {
    const amount = carried(n, edges.map((edge, i) => ({ ...edge, flow: flows[i] })));
    const cost = sum(edges.map((edge, i) => edge.cost * flows[i]));
    if (amount >= 0) cheapest[amount] = Math.min(cheapest[amount] ?? Infinity, cost);
  }
  const sent = random.int(0, cheapest.length), rest = cheapest.slice(sent);
  assert.deepEqual(network.flow(0, 1, sent), { flow: sent, cost: rest[0] });
  const corners = rest.map((cost, flow) => ({ flow, cost: cost - rest[0] }))
    .filter((_, i) => rest[i - 1] + rest[i + 1] !== 2 * rest[i]);
  assert.deepEqual(network.slope(0, 1), corners);
  assert.equal(carried(n, network.edges()), cheapest.length - 1);
  assert.equal(sum(network.edges().map((edge) => edge.flow * edge.cost)), cheapest.at(-1));
}, 500);

property("MinCostFlow leaves no cheaper way round, on larger networks", [randoms], (random) => {
  const n = random.int(2, 25), network = new MinCostFlow(n), plain = new MaxFlow(n);
  for (const _ of range(6 * n)) {
    const [u, v] = random.ints(2, 0, n), capacity = random.int(0, 9);
    network.addEdge(u, v, capacity, random.int(0, 20));
    plain.addEdge(u, v, capacity);
  }
  const { flow, cost } = network.flow(0, 1), edges = network.edges();
  assert.deepEqual([carried(n, edges), plain.flow(0, 1)], [flow, flow]);
  assert.equal(sum(edges.map((edge) => edge.flow * edge.cost)), cost);
  const distances = range(n).map(() => 0);
  const relax = () => {
    for (const { from, to, flow, capacity, cost } of edges) {
      if (flow < capacity) distances[to] = Math.min(distances[to], distances[from] + cost);
      if (flow > 0) distances[from] = Math.min(distances[from], distances[to] - cost);
    }
    return sum(distances);
  };
  assert.equal(range(n).map(relax).pop(), relax());
});

Deno.test("MinCostFlow moves only the flow that saves, beside an endless cycle of no cost", () => {
  for (const zero of [0, 0n]) {
    const network = new MinCostFlow(2, { zero });
    network.addEdge(0, 1, 5, 6);
    network.flow(0, 1);
    network.addEdge(1, 0, Infinity, -5);
    network.addEdge(0, 1, Infinity, 5);
    assert.equal(Number(network.flow(0, 1, 0).cost), -5);
    assert.deepEqual(network.edges().map((edge) => Number(edge.flow)), [0, 0, 5]);
  }
});

Deno.test("flows are exact up to 2^53 - 1, and past it nothing changes", () => {
  for (const network of [new MaxFlow(3), new MinCostFlow(3)]) {
    addFree(network, 0, 1, Infinity);
    addFree(network, 1, 2, 2 ** 53 - 1);
    addFree(network, 1, 2, 1);
    assert.throws(() => network.flow(0, 1), /unbounded/);
    assert.throws(() => network.flow(0, 2), /past 2\^53/);
    assert.equal(network.getEdge(0).flow, 0);
    network.flow(0, 2, 2 ** 53 - 1);
    assert.throws(() => network.flow(0, 2), /past 2\^53/);
    assert.equal(network.getEdge(0).flow, 2 ** 53 - 1);
  }
  const dear = new MinCostFlow(2);
  dear.addEdge(0, 1, 2 ** 27, 2 ** 26);
  assert.throws(() => dear.flow(0, 1), /exact/);
  assert.deepEqual(dear.flow(0, 1, 3), { flow: 3, cost: 3 * 2 ** 26 });
});

Deno.test("networks refuse bad arguments", () => {
  const plain = new MaxFlow(2), priced = new MinCostFlow(4);
  for (const network of [plain, priced]) {
    for (const bad of [-1, 0.5, NaN, 2 ** 53, undefined, null, "1", -1n, 2n ** 63n]) {
      assert.throws(() => addFree(network, 0, 1, bad), /capacity/);
      assert.throws(() => network.flow(0, 1, bad), /limit/);
    }
    assert.throws(() => addFree(network, 0, 4, 1), /index 4/);
    assert.throws(() => network.flow(1, 1), /both the source and the sink/);
    assert.throws(() => network.getEdge(0), /index 0/);
  }
  assert.throws(() => plain.changeEdge(plain.addEdge(0, 1, 1), 2, 3), /flow 3/);
  assert.throws(() => priced.addEdge(0, 1, 1, 0.5), /cost 0.5/);
  for (const bad of [undefined, -(2n ** 63n)]) {
    assert.throws(() => priced.addEdge(0, 1, 1, bad), /use cost/);
  }
  assert.throws(() => plain.addEdge(0, 1, 1, 1), /at most 3/);
  assert.throws(() => priced.addEdge(0, 1, 0, 1, 1), /at most 4/);
  assert.throws(() => priced.slope(0, 1, undefined), /limit/);
  assert.throws(() => new MaxFlow(2, { zero: 1n }), /not 0 or 0n/);
  assert.throws(() => new MaxFlow(2, 5), /options/);
  priced.addEdge(2, 3, 1, -2);
  priced.addEdge(3, 2, 1, 1);
  assert.throws(() => priced.flow(0, 1), /cycle of negative cost/);
});

property("MaxFlow, fed an edge at a time, keeps up with a fresh network", [randoms], (random) => {
  const n = random.int(2, 7), network = new MaxFlow(n);
  let sent = 0;
  for (const _ of range(40)) {
    const i = network.addEdge(...random.ints(2, 0, n), random.int(0, 5));
    const changed = random.int(0, i + 1), { capacity, flow } = network.getEdge(changed);
    if (random.chance(0.2)) network.changeEdge(changed, capacity + 1, flow);
    if (random.chance()) continue;
    sent += network.flow(0, 1);
    const fresh = new MaxFlow(n);
    for (const { from, to, capacity } of network.edges()) fresh.addEdge(from, to, capacity);
    assert.deepEqual([fresh.flow(0, 1), carried(n, network.edges())], [sent, sent]);
    assert.deepEqual(network.minCut(0), fresh.minCut(0));
  }
}, 100);

property(
  "MinCostFlow, fed edges between its calls, is cheapest in all",
  [randoms],
  (random) => {
    const n = random.int(2, 6), heights = random.ints(n, 0, 6);
    const options = { zero: random.pick([0, 0n]) }, network = new MinCostFlow(n, options);
    let flow = 0, cost = 0;
    for (const _ of range(12)) {
      for (const _ of range(random.int(1, 5))) {
        const [u, v] = random.ints(2, 0, n), capacity = random.pick([0, 1, 2, 3, Infinity]);
        network.addEdge(u, v, capacity, random.int(0, 9) + heights[v] - heights[u]);
      }
      const limit = random.int(0, 4), more = network.flow(0, 1, limit);
      const fresh = new MinCostFlow(n, options), edges = network.edges();
      for (const { from, to, capacity, cost } of edges) fresh.addEdge(from, to, capacity, cost);
      const best = fresh.flow(0, 1, flow + limit);
      flow += Number(more.flow), cost += Number(more.cost);
      assert.deepEqual([flow, cost], [Number(best.flow), Number(best.cost)]);
      assert.equal(carried(n, edges.map((edge) => ({ ...edge, flow: Number(edge.flow) }))), flow);
      assert.equal(sum(edges.map((edge) => Number(edge.flow * edge.cost))), cost);
    }
  },
);

property("on bigints, flows are those on numbers, scaled", [smallGraphs({ edges: 20 }), randoms], (
  { n, edges },
  random,
) => {
  if (n < 2) return;
  const unit = 10n ** 16n + 1n,
    heights = random.ints(n, 0, 4),
    scaled = (x: number) => BigInt(x) * unit;
  const [plain, widePlain] = [new MaxFlow(n), new MaxFlow(n, { zero: 0n })];
  const [priced, widePriced] = [new MinCostFlow(n), new MinCostFlow(n, { zero: 0n })];
  for (const [u, v, capacity] of edges) {
    const cost = random.int(0, 5) + heights[v] - heights[u];
    plain.addEdge(u, v, capacity), widePlain.addEdge(u, v, scaled(capacity));
    priced.addEdge(u, v, capacity, cost), widePriced.addEdge(u, v, scaled(capacity), scaled(cost));
  }
  assert.equal(widePlain.flow(0, 1, unit), scaled(plain.flow(0, 1, 1)));
  assert.equal(widePlain.flow(0, 1), scaled(plain.flow(0, 1)));
  assert.deepEqual(widePlain.minCut(0), plain.minCut(0));
  assert.deepEqual(
    widePlain.edges().map(({ flow }) => flow),
    plain.edges().map(({ flow }) => scaled(flow)),
  );
  assert.deepEqual(
    widePriced.slope(0, 1),
    priced.slope(0, 1).map(({ flow, cost }) => ({ flow: scaled(flow), cost: scaled(cost) * unit })),
  );
}, 400);

Deno.test("a network turns to bigints at the first, and keeps its flow", () => {
  const plain = new MaxFlow(3), priced = new MinCostFlow(3), big = 2n ** 62n;
  plain.addEdge(0, 1, Infinity), plain.addEdge(1, 2, 3);
  assert.equal(plain.flow(0, 2), 3);
  plain.addEdge(1, 2, big);
  assert.equal(plain.flow(0, 2), big);
  assert.deepEqual(plain.getEdge(0), { from: 0, to: 1, capacity: Infinity, flow: big + 3n });
  assert.deepEqual(plain.getEdge(1), { from: 1, to: 2, capacity: 3n, flow: 3n });
  priced.addEdge(0, 2, 2, 5);
  assert.deepEqual(priced.flow(0, 2, 1), { flow: 1, cost: 5 });
  priced.addEdge(0, 2, 4, big);
  assert.deepEqual(priced.flow(0, 2), { flow: 5n, cost: 4n * big + 5n });
  assert.equal(priced.getEdge(0).cost, 5n);
});

Deno.test("past 64 bits a flow or a path's cost throws, and nothing changes", () => {
  const big = 2n ** 62n;
  for (const network of [new MaxFlow(3), new MinCostFlow(3)]) {
    addFree(network, 0, 1, Infinity), addFree(network, 1, 2, big), addFree(network, 1, 2, big);
    assert.throws(() => network.flow(0, 2), /past 2\^63/);
    network.flow(0, 2, big);
    assert.throws(() => network.flow(0, 2), /past 2\^63/);
    assert.equal(network.getEdge(0).flow, big);
  }
  const dear = new MinCostFlow(3);
  dear.addEdge(0, 1, 1, big), dear.addEdge(1, 2, 1, big);
  assert.throws(() => dear.flow(0, 2), /does not fit in 64 bits/);
  assert.deepEqual(dear.flow(0, 1), { flow: 1n, cost: big });
});

Deno.test("a search that changes arcs more often than there are edges keeps every flow", () => {
  const network = new MinCostFlow(6);
  for (const v of range(4)) network.addEdge(v, v + 1, Infinity, 0);
  for (const cost of range(4)) network.addEdge(4, 5, 1, cost);
  network.flow(0, 5);
  assert.deepEqual(network.edges().map(({ flow }) => flow), [4, 4, 4, 4, 1, 1, 1, 1]);
});

Deno.test("a sum of flows, or a potential, that no cell holds throws", () => {
  const plain = new MaxFlow(2), priced = new MinCostFlow(3), big = 2n ** 62n;
  plain.addEdge(0, 1, 2 ** 52), plain.addEdge(0, 1, 2 ** 52 + 1);
  assert.throws(() => plain.flow(0, 1), /\{ zero: 0n \}/);
  plain.changeEdge(0, 2 ** 52, 1n);
  assert.equal(plain.flow(0, 1), 2n ** 53n);
  priced.addEdge(2, 0, 1, -big), priced.addEdge(2, 1, 1, -big), priced.addEdge(0, 1, 1, big + 1n);
  assert.throws(() => priced.flow(0, 1), /does not fit in 64 bits/);
});
