import assert from "node:assert/strict";
import { Modular, UnionFind, WeightedUnionFind } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const N = 12, element = fc.nat(N - 1);
const claims = fc.array(fc.tuple(element, element, fc.integer({ min: -9, max: 9 })), {
  size: "medium",
});

property("union-find agrees with relabelling", [claims], (steps) => {
  const groups = new UnionFind(N), all = [...Array(N).keys()];
  let labels = all;
  for (const [u, v] of steps) {
    assert.equal(groups.same(u, v), labels[u] === labels[v]);
    assert.equal(groups.merge(u, v), labels[u] !== labels[v]);
    labels = labels.map((label) => label === labels[u] ? labels[v] : label);
    const expected = [...Map.groupBy(all, (w) => labels[w]).values()];
    assert.equal(labels[groups.leader(u)], labels[u]);
    assert.equal(groups.size(u), labels.filter((label) => label === labels[u]).length);
    assert.deepEqual(groups.groups(), expected);
    assert.equal(groups.groupCount, expected.length);
  }
});

property("weighted union-find agrees with shifting groups", [claims, fc.boolean()], (steps, m) => {
  const mod = m ? new Modular(5) : undefined, reduce = (x: number) => mod?.of(x) ?? x;
  const unknowns = new WeightedUnionFind(N, steps.length % 2 ? mod : m ? 5 : undefined),
    values = Array(N).fill(0);
  let labels = [...Array(N).keys()];
  for (const [u, v, claim] of steps) {
    const same = labels[u] === labels[v], known = values[u] - values[v];
    assert.equal(unknowns.diff(u, v), same ? reduce(known) : undefined);
    assert.equal(unknowns.merge(u, v, claim), !same || reduce(known) === reduce(claim));
    if (!same) labels.forEach((label, w) => values[w] += label === labels[u] ? claim - known : 0);
    labels = labels.map((label) => label === labels[u] ? labels[v] : label);
    assert.equal(unknowns.size(v), labels.filter((label) => label === labels[v]).length);
  }
});

Deno.test("union-finds refuse bad elements and inexact differences", () => {
  assert.throws(() => new UnionFind(2).merge(0, 2), /index 2/);
  const unknowns = new WeightedUnionFind(3);
  assert.throws(() => unknowns.merge(0, 1, 0.5), /integer/);
  unknowns.merge(0, 1, Number.MAX_SAFE_INTEGER);
  assert.throws(() => unknowns.merge(1, 2, 2), /exact/);
  assert.equal(unknowns.same(1, 2), false);
});

Deno.test("weighted union-find keeps 64-bit differences, or throws", () => {
  const unknowns = new WeightedUnionFind(4, { zero: 0n }), big = 2n ** 62n + 1n;
  assert.equal(unknowns.diff(0, 0), 0n);
  unknowns.merge(0, 1, big), unknowns.merge(1, 2, 1);
  assert.deepEqual([unknowns.diff(2, 0), unknowns.merge(0, 2, big)], [-big - 1n, false]);
  unknowns.merge(3, 0, big);
  assert.throws(() => unknowns.diff(3, 2), /64 bits/);
  assert.throws(() => new WeightedUnionFind(2).merge(0, 1, 1n), /zero: 0n/);
  const residues = new WeightedUnionFind(2, 7);
  residues.merge(0, 1, -(10n ** 18n));
  assert.equal(residues.diff(0, 1), 6);
});
