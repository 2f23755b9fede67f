import assert from "node:assert/strict";
import { IntervalSet } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const N = 16, steps = fc.array(fc.tuple(fc.boolean(), fc.nat(N), fc.nat(5)), { size: "medium" });

property("an interval set agrees with a row of flags", [steps, fc.boolean()], (steps, wide) => {
  const length = wide ? BigInt : Number, at = (i) => wide ? 10n ** 18n + BigInt(i) : i - 5;
  const set = new IntervalSet(), flags = Array(N + 7).fill(0);
  const runs = (l = 0, r = flags.length) =>
    Array.from(
      flags.slice(l, r).join("").matchAll(/1+/g),
      ({ 0: run, index }) => [at(l + index), at(l + index + run.length)],
    );
  for (const [adding, l, width] of steps) {
    const r = l + width, present = flags.slice(l, r).filter(Boolean).length;
    assert.deepEqual(set.within(at(l), at(r)), runs(l, r));
    assert.deepEqual([set.has(at(l)), set.mex(at(l))], [flags[l] === 1, at(flags.indexOf(0, l))]);
    assert.deepEqual(set.find(at(r)), runs().find(([from, to]) => from <= at(r) && at(r) < to));
    if (adding) assert.equal(set.add(at(l), at(r)), length(width - present));
    else assert.equal(set.delete(at(l), at(r)), length(present));
    flags.fill(+adding, l, r);
    assert.deepEqual([[...set], set.size], [runs(), runs().length]);
  }
}, 80);

Deno.test("an interval set takes infinite and mixed ends, and is exact or throws", () => {
  const free = new IntervalSet([[-Infinity, Infinity]]);
  assert.deepEqual([free.delete(0, 2.5), free.add(-Infinity, 1)], [2.5, 1]);
  assert.deepEqual([[...free], free.mex(3)], [[[-Infinity, 1], [2.5, Infinity]], Infinity]);
  assert.throws(() => free.add(0n, 1n), /as bigints/);
  assert.throws(() => free.add(0, 1e18), /use bigint/);
  assert.throws(() => free.delete(-9e15, 9e15), /exact/);
  assert.throws(() => free.add(2, 1), /l <= r/);
  assert.equal(free.size, 2);
  const wide = new IntervalSet();
  assert.deepEqual([wide.add(0, 2n ** 70n), wide.delete(1, 3), wide.mex(0)], [2n ** 70n, 2n, 1n]);
});
