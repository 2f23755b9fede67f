import assert from "node:assert/strict";
import { searchStates } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { relaxAll } from "../../support/relaxation.ts";
import { range, smallGraphs, sum } from "../graph/small_graphs.ts";

const shapes = [(v) => v, (v) => BigInt(v) << 70n, (v) => `#${v}`, (v) => [v % 2, `${v >> 1}`]];

// Breadth first throughout, by cost throughout, and changing over on the way.
const pricings = [() => 1, (w) => w, (w) => w < 7 ? 1 : w - 7];

property("searchStates agrees with relaxing every move", [
  smallGraphs({ vertices: 8, edges: 20 }),
  fc.constantFrom(...shapes),
  fc.constantFrom(...pricings),
  fc.constantFrom(Number, BigInt),
], ({ n, edges }, shape, price, of) => {
  const rows = edges.map(([u, v, w]) => [u, v, price(w)]), starts = [0, n >> 2];
  const vertexOf = (state) => range(n).find((v) => `${shape(v)}` === `${state}`);
  const moves = (state, visit) => {
    for (const [u, v, w] of rows) {
      if (u === vertexOf(state)) w === 1 ? visit(shape(v)) : visit(shape(v), of(w));
    }
  };
  const search = (options) =>
    searchStates(new Set(starts.map(shape)), moves, { ...options, zero: of(0) });
  const expected = relaxAll(n, rows, starts).map((d) => d < Infinity ? of(d) : d), all = search({});
  const listed = [...all];
  assert.deepEqual(
    listed.map(([_, d]) => d),
    expected.filter((d) => d < Infinity).sort((a, b) => Number(a - b)),
  );
  assert.equal(all.size, listed.length);
  for (const [state, d] of listed) assert.equal(d, expected[vertexOf(state)]);
  for (const v of range(n)) {
    const found = search({ goal: shape(v) }), tested = search({ goal: (s) => vertexOf(s) === v });
    const d = expected[v];
    assert.deepEqual([all.distanceTo(shape(v)), found.distance, tested.distance], [d, d, d]);
    assert.equal(tested.distanceTo(shape(v)), d);
    assert.deepEqual(found.goal, d < Infinity ? shape(v) : undefined);
    for (const path of [found.path, tested.path, all.pathTo(shape(v))]) {
      assert.equal(path !== undefined, d < Infinity);
      if (!path) continue;
      const way = path.map(vertexOf);
      const step = (to, i) =>
        Math.min(...rows.filter(([a, b]) => a === way[i] && b === to).map((row) => row[2]));
      assert.ok(starts.includes(way[0]) && way.at(-1) === v);
      assert.equal(of(sum(way.slice(1).map(step))), d);
    }
  }
}, 400);

Deno.test("a state is taken by value, and endless states stop at the goal", () => {
  const found = searchStates([0, 0], (state, visit) => {
    state[0]++;
    visit(state);
    state[1]++;
    visit(state);
  }, { goal: ([x, y]) => x === 3 && y === 3 });
  found.path[1].fill(9), found.goal.fill(9);
  assert.deepEqual([found.path, found.distanceTo([2, 1])], [[[0, 0], [1, 1], [2, 2], [3, 3]], 2]);
  assert.throws(() => found.distanceTo([9, 9]), /stopped at its goal/);
  const early = searchStates(0, (_, visit) => (visit(1, 2), visit(2, 9)), { goal: 1 });
  assert.throws(() => early.pathTo(2), /stopped at its goal/);
  assert.equal(
    searchStates(0, (x, visit) => [x + 1, x + 2].forEach(visit), { goal: 6 }).distance,
    3,
  );
});

Deno.test("a cost is exact or refused", () => {
  const chain = (cost, zero = 0) =>
    searchStates(0, (x, visit) => x < 3 && visit(x + 1, cost), { zero });
  for (const [cost, zero, cause] of [[2 ** 52, 0, /use bigint/], [2n ** 62n, 0n, /64 bits/]]) {
    assert.equal(chain(cost, zero).distanceTo(1), cost);
    assert.throws(() => chain(cost, zero).distanceTo(3), cause);
  }
  assert.deepEqual([chain(Infinity).size, chain(0.5).distanceTo(3), chain(2, 0n).distanceTo(3)], [
    1,
    1.5,
    6n,
  ]);
  assert.throws(() => chain(-1), /negative/);
  assert.throws(() => chain(undefined), /undefined is not a number/);
  assert.throws(() => chain(1n), /zero: 0n/);
  assert.throws(() => searchStates(0, (x) => [x + 1]), /\(state, visit\)/);
  assert.throws(() => searchStates(0, (_, visit) => visit(undefined)), /key undefined/);
  assert.throws(() => searchStates(0, () => {}, { goal: undefined }), /goal/);
  for (const goal of [5, [5], () => true]) {
    assert.throws(() => searchStates(0, () => {}, goal), /\{ goal, zero \}/);
  }
});
