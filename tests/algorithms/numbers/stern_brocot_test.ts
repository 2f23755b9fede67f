import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { range } from "./support.ts";

const term = fc.integer({ min: 1, max: 25 }), ratio = fc.tuple(term, term);
const compare = (x: number[], y: number[]) => x[0] * y[1] - y[0] * x[1];

// The nodes from the root down, a step at a time, and the turns between them.
function descend(target: number[]) {
  const nodes = [];
  for (let low = [0, 1], high = [1, 0], turns = "";;) {
    const fraction = [low[0] + high[0], low[1] + high[1]], side = compare(target, fraction);
    nodes.push({ fraction, low, high });
    if (side === 0) return { nodes, turns };
    if (side > 0) low = fraction, turns += "R";
    else high = fraction, turns += "L";
  }
}

property("Stern-Brocot queries agree with a walk", [ratio, ratio, fc.nat(9)], (a, b, depth) => {
  const { nodes, turns } = descend(a), others = descend(b).nodes, path = kit.sternBrocotPath(a);
  assert.equal(path.map((run, i) => "RL"[i & 1].repeat(run)).join(""), turns);
  assert(!path.includes(0, 1));
  assert.deepEqual(kit.sternBrocotNode(path), nodes.at(-1));
  assert.deepEqual(kit.sternBrocotAncestor(a, depth), nodes[depth]?.fraction);
  const shared = nodes.findLast(({ fraction }, i) => `${fraction}` === `${others[i]?.fraction}`)!;
  assert.deepEqual(kit.sternBrocotLca(a, b), shared.fraction);
  assert.deepEqual(kit.sternBrocotLca(a.map(BigInt), b.map(BigInt)), shared.fraction.map(BigInt));
});

property("the nearest fractions are those of a full list", [ratio, term], (x, limit) => {
  const terms = range(1, limit + 1), pairs = terms.flatMap((a) => terms.map((b) => [a, b]));
  const all = [[0, 1], ...pairs.filter(([a, b]) => kit.gcd(a, b) === 1).sort(compare), [1, 0]];
  const low = all.findLast((y) => compare(y, x) <= 0)!, high = all.find((y) => compare(y, x) >= 0)!;
  assert.deepEqual(kit.nearestFractions(x, limit), { low, high });
  assert.deepEqual(kit.nearestFractions(x.map(BigInt), BigInt(limit)).low, low.map(BigInt));
  const found = kit.searchFractions(limit, (a, b) => compare([a, b], x) <= 0);
  assert.deepEqual(found, { low, high: all[all.indexOf(low) + 1] });
});

Deno.test("fractions of 64 bits take few steps, and bad ones are refused", () => {
  const big = 10n ** 18n;
  let calls = 0;
  assert.deepEqual(kit.searchFractions(big, (a, b) => (calls++, a * big <= b)).low, [1n, big]);
  assert(calls < 200);
  assert.throws(() => kit.sternBrocotNode([1e9, 1e9, 1e9, 0]), /use bigint/);
  assert.throws(() => kit.sternBrocotPath([0, 1]), /positive/);
  assert.throws(() => kit.sternBrocotAncestor([2, 1], -1), /negative/);
  assert.throws(() => kit.nearestFractions([2, 1], 0), /not positive/);
});
