import assert from "node:assert/strict";
import { FunctionalGraph } from "../../../mod.ts";
import { property } from "../../support/property.ts";
import { randoms, range, sum } from "./small_graphs.ts";

// Most steps go to the next vertex, which makes tails and cycles long enough for jumps.
const successors = randoms.map((random) => {
  const n = random.int(1, 25), names = random.permutation(n), next = range(n);
  for (const i of range(n)) {
    next[names[i]] = names[random.chance(0.8) ? (i + 1) % n : random.int(0, n)];
  }
  return next;
});

function walk(next: number[], v: number, k: number) {
  const vertices = [v];
  while (vertices.length <= k) vertices.push(v = next[v]);
  return vertices;
}

const text = { identity: "", combine: (a: string, b: string) => a + b };

property("jumps and products agree with walking", [successors], (next) => {
  const n = next.length, graph = new FunctionalGraph(next), values = range(n).map((v) => v - 7);
  const words = graph.along(range(n).map((v) => `${v},`), text);
  const total = graph.along(values), wideTotal = graph.along(values.map(BigInt));
  for (const k of range(3 * n + 2)) {
    const ends = graph.jumpAll(k);
    for (const v of range(n)) {
      const vertices = walk(next, v, k), end = vertices.pop();
      const expected = sum(vertices.map((u) => values[u])), steps = v % 2 ? k : BigInt(k);
      assert.deepEqual(
        [ends[v], graph.jump(v, steps), words(v, steps), total(v, steps), wideTotal(v, steps)],
        [end, end, vertices.map((u) => `${u},`).join(""), expected, BigInt(expected)],
      );
    }
  }
}, 40);

property("tails, cycles and stepsUntil agree with walking", [successors], (next) => {
  const n = next.length, graph = new FunctionalGraph(next), cycles = [];
  for (const v of range(n)) {
    const vertices = walk(next, v, n), { size } = new Set(vertices);
    const tail = vertices.indexOf(vertices[size]);
    assert.deepEqual([graph.tailLength(v), graph.cycleLength(v)], [tail, size - tail]);
    if (tail === 0 && v === Math.min(...vertices)) cycles.push(vertices.slice(0, size));
    for (const mark of range(n)) {
      const past = new Set(walk(next, mark, n)), first = vertices.findIndex((u) => past.has(u));
      assert.equal(graph.stepsUntil(v, (u) => past.has(u)), first < 0 ? Infinity : first);
    }
  }
  assert.deepEqual(graph.cycles(), cycles);
}, 60);

Deno.test("a long walk takes few jumps, and 10^18 steps are exact", () => {
  const n = 100_003, graph = new FunctionalGraph(range(n).map((v) => v + 1 < n ? v + 1 : 3));
  let calls = 0;
  const count = graph.along(range(n).fill(1), { identity: 0, combine: (a, b) => (calls++, a + b) });
  calls = 0;
  assert.deepEqual([count(0, 99_000), count(5, 1e15)], [99_000, 1e15]);
  assert.ok(calls < 250);
  calls = 0;
  assert.equal(graph.stepsUntil(0, (v) => (calls++, v >= 2)), 2);
  assert.ok(calls < 100);
  assert.equal(graph.jump(0, 10n ** 18n + 5n), 5);
  const wideSum = { identity: 0n, combine: (a, b) => a + b }, ones = range(n).map(() => 1n);
  assert.equal(graph.along(ones, wideSum)(1, 10n ** 18n + 7n), 10n ** 18n + 7n);
  assert.equal(graph.along(range(n).map(() => 10n ** 18n))(0, 10n ** 18n), 10n ** 36n);
  assert.throws(() => graph.along(range(n).fill(1))(0, 10n ** 18n), /use bigint/);
  assert.throws(() => graph.along(range(n).fill(2 ** 52)), /use bigint/);
});

Deno.test("FunctionalGraph takes any iterable, keeps no array, and refuses the rest", () => {
  const next = [1, 0],
    values = [1, 2],
    graph = new FunctionalGraph(next),
    total = graph.along(values);
  next.fill(0), values.fill(0);
  assert.deepEqual([graph.jump(0, 3), total(0, 3)], [1, 4]);
  assert.equal(new FunctionalGraph(new Set([1, 0])).along(new Set([1n, 2]))(0, 3), 4n);
  assert.deepEqual(new FunctionalGraph([]).cycles(), []);
  for (const bad of [2, -1, 0.5, NaN, undefined]) {
    assert.throws(() => new FunctionalGraph([0, bad]), /edge 1: vertex/);
    for (const ask of ["jump", "tailLength", "cycleLength", "stepsUntil"]) {
      assert.throws(() => graph[ask](bad, 1), /index/);
    }
    assert.throws(() => total(bad, 1), /index/);
  }
  for (const k of [-1, -1n, 0.5, 1e18, undefined]) {
    assert.throws(() => graph.jump(0, k), /Cannot use/);
    assert.throws(() => total(0, k), /Cannot use/);
  }
  assert.throws(() => graph.along([1]), /1 for 2 vertices/);
  assert.throws(() => graph.along([1, undefined]), /undefined/);
  assert.throws(() => graph.along(["a", undefined], text), /undefined/);
  assert.throws(() => graph.along([1, 2], undefined), /monoid/);
});
