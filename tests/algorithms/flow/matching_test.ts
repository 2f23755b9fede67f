import assert from "node:assert/strict";
import { assignment, bipartiteMatching, MaxFlow } from "../../../mod.ts";
import { property } from "../../support/property.ts";
import { choices, randoms, range, subsets, sum } from "../graph/small_graphs.ts";

const bipartiteGraphs = (most: number) =>
  randoms.map((random) => {
    const [left, right] = random.ints(2, 1, most + 1), m = random.int(0, 2 * (left + right));
    return {
      left,
      right,
      edges: random.array(m, () => [random.int(0, left), random.int(0, right)]),
    };
  });

function matchedPairs(left: number, right: number, edges: number[][]) {
  const { size, rightOf, leftOf } = bipartiteMatching(left, right, edges);
  const pairs = [...rightOf.entries()].filter(([, v]) => v !== -1),
    known = new Set(edges.map(String));
  assert.ok(pairs.every(([u, v]) => known.has(`${u},${v}`) && leftOf[v] === u));
  assert.deepEqual([pairs.length, leftOf.filter((u) => u !== -1).length], [size, size]);
  return size;
}

property("bipartiteMatching is as large as the least vertex cover", [bipartiteGraphs(8)], (
  { left, right, edges },
) => {
  const covers = subsets(range(left)).map((taken) =>
    taken.length + new Set(edges.filter(([u]) => !taken.includes(u)).map(([, v]) => v)).size
  );
  assert.equal(matchedPairs(left, right, edges), Math.min(...covers));
}, 500);

property("bipartiteMatching agrees with MaxFlow on larger graphs", [bipartiteGraphs(300)], (
  { left, right, edges },
) => {
  const source = left + right, sink = source + 1, network = new MaxFlow(sink + 1);
  for (const u of range(left)) network.addEdge(source, u, 1);
  for (const v of range(right)) network.addEdge(left + v, sink, 1);
  for (const [u, v] of edges) network.addEdge(u, left + v, 1);
  assert.equal(matchedPairs(left, right, edges), network.flow(source, sink));
});

property("assignment is the cheapest of all", [randoms], (random) => {
  const width = random.int(1, 6), spread = random.pick([2, 30, 2 ** 50]);
  const costs = random.array(random.int(0, width + 1), () => random.ints(width, -spread, spread));
  const total = (columns: number[]) => sum(columns.map((column, row) => costs[row][column]));
  const all = choices(costs.map(() => width)).filter((list) => new Set(list).size === list.length);
  const { cost, columns } = assignment(costs);
  assert.ok(all.map(String).includes(String(columns)));
  assert.deepEqual([total(columns), Math.min(...all.map(total))], [cost, cost]);
  if (costs.length === 0) return;
  const wide = new Set(costs.map((row) => row.map((cost) => BigInt(cost) << 10n).values()));
  assert.deepEqual(assignment(wide), { cost: BigInt(cost) << 10n, columns });
}, 500);

Deno.test("matching and assignment take empty input and refuse bad input", () => {
  assert.equal(bipartiteMatching(0, 3, []).size + bipartiteMatching(3, 0, []).size, 0);
  assert.throws(() => bipartiteMatching(1, 3, [[1, 1]]), /vertex 1 is not in \[0, 1\)/);
  assert.throws(() => bipartiteMatching(3, 1, [[1, 1]]), /vertex 1 is not in \[0, 1\)/);
  assert.throws(() => assignment([[1], [2]]), /only 1 columns/);
  assert.throws(() => assignment([[1, 2], [3]]), /row 1/);
  for (const bad of [NaN, Infinity, 2 ** 51, undefined, null, "1", 2n ** 60n + 1n, -(2n ** 61n)]) {
    assert.throws(() => assignment([[bad]]), /2\^50/);
  }
  assert.throws(() => assignment(range(8).map(() => range(8).map(() => 2 ** 50))), /exact/);
});

Deno.test("one bigint cost makes the total a bigint, of any size", () => {
  assert.deepEqual(assignment([[5, 2], [1n, 9]]), { cost: 3n, columns: [1, 0] });
  assert.equal(assignment(range(9).map(() => range(9).map(() => 2n ** 60n))).cost, 9n << 60n);
});
