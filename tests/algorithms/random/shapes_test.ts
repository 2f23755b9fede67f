import assert from "node:assert/strict";
import {
  inputText,
  Random,
  randomGraph,
  randomGrid,
  randomTree,
} from "../../../algorithms/random/mod.ts";
import { fc, property } from "../../support/property.ts";
import { assertEven } from "./even.ts";

const seeded = fc.nat().map((seed) => new Random(seed));
const size = fc.integer({ min: 1, max: 9 });
const unordered = ([u, v]: number[]) => `${Math.min(u, v)}-${Math.max(u, v)}`;
const bothWays = (edges: number[][]) => edges.flatMap(([u, v]) => [[u, v], [v, u]]);

function reached(arcs: number[][], start: number) {
  const seen = new Set([start]);
  for (const v of seen) for (const [from, to] of arcs) if (from === v) seen.add(to);
  return seen;
}

const shape = fc.constantFrom("uniform", "path", "star", "binary", "caterpillar");
property("a tree spans its vertices in its shape", [seeded, size, shape], (random, n, shape) => {
  const edges = randomTree(random, n, { base: 1, shape }), arcs = bothWays(edges);
  assert.equal(edges.length, n - 1);
  assert.deepEqual([...reached(arcs, 1)].sort(), random.array(n, (i) => i + 1));
  const degree = (v: number, among = arcs) => among.filter(([from]) => from === v).length;
  const widest = (among: number[][]) => Math.max(0, ...among.map(([v]) => degree(v, among)));
  if (shape === "path") assert.ok(widest(arcs) <= 2);
  if (shape === "binary") assert.ok(widest(arcs) <= 3);
  if (shape === "star") assert.equal(widest(arcs), n - 1);
  if (shape === "caterpillar") {
    assert.ok(widest(arcs.filter((arc) => arc.every((v) => degree(v) > 1))) <= 2);
  }
});

Deno.test("every labelled tree, and every simple graph, is as likely", () => {
  const random = new Random(1);
  assertEven(16, () => randomTree(random, 4).map(unordered).sort());
  assertEven(15, () => randomGraph(random, 4, 2).map(unordered).sort());
  assertEven(15, () => randomGraph(random, 3, 2, { directed: true }).sort());
  assertEven(9, () => randomGraph(random, 3, 1, { directed: true, simple: false }));
});

const kind = fc.record({
  directed: fc.boolean(),
  acyclic: fc.boolean(),
  connected: fc.boolean(),
  simple: fc.boolean(),
});
property("a graph is of the kind asked for", [seeded, size, kind], (random, n, kind) => {
  const ordered = kind.directed && !kind.acyclic, most = n * (n - 1) / (ordered ? 1 : 2);
  const m = random.pick([most, random.int(kind.connected ? n - 1 : 0, most + 1)]);
  const edges = randomGraph(random, n, m, { ...kind, base: 1, weights: [5, 7] });
  assert.equal(edges.length, m);
  for (const [u, v, weight] of edges) {
    assert.ok(Math.min(u, v) >= 1 && Math.max(u, v) <= n && [5, 6].includes(weight));
    if (kind.simple) assert.notEqual(u, v);
    if (kind.acyclic) assert.ok(!reached(edges, v).has(u));
  }
  if (kind.simple) {
    assert.equal(new Set(edges.map(ordered ? ([u, v]) => `${u}>${v}` : unordered)).size, m);
  }
  if (kind.connected) assert.equal(reached(bothWays(edges), 1).size, n);
}, 1000);

property("a grid holds each mark once", [seeded, size, size], (random, height, width) => {
  const rows = randomGrid(random, height, width + 1, { cells: ".☆", once: "SG" });
  assert.deepEqual(rows.map((row) => row.length), Array(height).fill(width + 1));
  assert.match(rows.join("").replace(/[.☆]/g, ""), /^(SG|GS)$/);
});

Deno.test("shapes may be empty, and impossible ones throw", () => {
  const random = new Random(2);
  assert.deepEqual(randomTree(random, 0), []);
  assert.deepEqual(randomGraph(random, 0, 0, { connected: true }), []);
  assert.deepEqual(randomGrid(random, 0, 0), []);
  assert.throws(() => randomTree(random, 3, { shape: "ring" as "path" }), /no shape "ring"/);
  assert.throws(() => randomGraph(random, 3, 4), /at most 3 edges fit/);
  assert.throws(() => randomGraph(random, 0, 1, { simple: false }), /at most 0 edges fit/);
  assert.throws(() => randomGraph(random, 4, 2, { connected: true }), /needs 3/);
  assert.throws(() => randomGrid(random, 1, 1, { once: "SG" }), /only 1 cells/);
  assert.throws(() => randomTree(random, 3, 1), /no more than \{ base, shape \}/);
  assert.throws(() => randomGraph(random, 3, 1, { weight: [1, 5] }), /use the options/);
  assert.throws(() => randomGrid(random, 1, 1, ".#"), /use the options/);
});

Deno.test("inputText lays out tokens, lists and rows", () => {
  assert.equal(
    inputText(2, [1n, "a"], [], Int32Array.of(3, 4), [[5, 6], [7]]),
    "2\n1 a\n3 4\n5 6\n7\n",
  );
});

Deno.test("inputText takes any iterable, and refuses what is no token", () => {
  assert.equal(inputText(new Set([1, 0.5]), new Map([[1, 2], [3, 4]])), "1 0.5\n1 2\n3 4\n");
  assert.equal(inputText([2, [7, 8]], [[1, [9]], [0, []], []]), "2 7 8\n1 9\n0\n\n");
  for (const bad of [undefined, null, NaN, Infinity, 2 ** 60, true, {}]) {
    for (const part of [bad, [1, bad], [[1], [bad]]]) {
      assert.throws(() => inputText(part), /Cannot/);
    }
  }
  assert.throws(() => inputText(new Array(2)), /Cannot write undefined/);
});
