import assert from "node:assert/strict";
import {
  bfs,
  connectedComponents,
  Graph,
  stronglyConnectedComponents,
  twoColor,
  TwoSat,
} from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { bothWays, choices, randoms, range, reachability, smallGraphs } from "./small_graphs.ts";

property("strong components are the mutually reachable sets, in topological order", [
  smallGraphs({ vertices: 12, edges: 24 }),
], ({ n, edges }) => {
  const components = stronglyConnectedComponents(Graph.directed(n, edges));
  const reaches = reachability(n, edges), groups = components.groups(), { ids, count } = components;
  assert.deepEqual([groups.length, new Set(ids).size], [count, count]);
  for (const u of range(n)) {
    assert.deepEqual(groups[ids[u]], range(n).filter((v) => reaches[u][v] && reaches[v][u]));
  }
  assert.ok(edges.every(([u, v]) => ids[u] <= ids[v]));
}, 500);

property("strong components of a graph that is peeled in several batches", [randoms], (random) => {
  const n = 1500, edges = random.array(random.int(n, 2 * n), () => random.ints(2, 0, n));
  const graph = Graph.directed(n, edges), { ids } = stronglyConnectedComponents(graph);
  assert.ok(edges.every(([u, v]) => ids[u] <= ids[v]));
  const inside = Graph.directed(n, edges.filter(([u, v]) => ids[u] === ids[v]));
  const firsts = [...new Set(ids)].map((id) => ids.indexOf(id));
  for (const way of [inside, inside.reversed()]) {
    assert.ok(bfs(way, firsts).distances.every(Number.isFinite));
  }
}, 5);

property("connectedComponents and twoColor ignore directions", [smallGraphs(), fc.boolean()], (
  { n, edges },
  directed,
) => {
  const graph = directed ? Graph.directed(n, edges) : Graph.undirected(n, edges);
  const groups = reachability(n, bothWays(edges))
    .map((seen) => range(n).filter((v) => seen[v]))
    .filter((group, v) => group[0] === v);
  assert.deepEqual(connectedComponents(graph).groups(), groups);
  const least = choices(range(n).map(() => 2))
    .find((colors) => edges.every(([u, v]) => colors[u] !== colors[v]));
  assert.equal(twoColor(graph)?.join(), least?.join());
});

property("TwoSat agrees with trying every value, after each clause", [randoms], (random) => {
  const n = random.int(1, 7), formula = new TwoSat(n);
  let models = choices(range(n).map(() => 2)).map((bits) => bits.map(Boolean));
  for (const _ of range(16)) {
    const [i, j] = random.ints(2, 0, n), f = random.chance(), g = random.chance();
    formula.addClause(i, f, j, g);
    models = models.filter((values) => values[i] === f || values[j] === g);
    const values = formula.solve();
    assert.ok(values ? models.map(String).includes(String(values)) : models.length === 0);
  }
});

Deno.test("TwoSat refuses a bad clause whole", () => {
  const formula = new TwoSat(1);
  assert.throws(() => formula.addClause(0, false, 1, false), /index 1/);
  assert.throws(() => formula.addClause(0, false, 0, 2 as never), /not true or false/);
  formula.addClause(0, true, 0, true);
  assert.deepEqual(formula.solve(), [true]);
});

Deno.test("nothing has no components", () => {
  assert.deepEqual(stronglyConnectedComponents(Graph.directed(0, [])).groups(), []);
  assert.deepEqual(connectedComponents(Graph.directed(0, [])).groups(), []);
  assert.deepEqual(new TwoSat(0).solve(), []);
});
