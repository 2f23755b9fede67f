import assert from "node:assert/strict";
import { nearestLeft, nearestRight, slidingMax, slidingMin } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const digits = fc.array(fc.nat(5), { maxLength: 14 }),
  kind = fc.constantFrom(Number, BigInt, String);

property(
  "each window has its extreme",
  [digits, fc.integer({ min: 1, max: 6 }), kind],
  (list, width, of) => {
    const windows = list.map((_, i) => list.slice(i, i + width)).filter((w) => w.length === width);
    assert.deepEqual(slidingMin(list.map(of), width), windows.map((w) => of(Math.min(...w))));
    assert.deepEqual(slidingMax(list.map(of), width), windows.map((w) => of(Math.max(...w))));
  },
);

const relations = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

property("the nearest item in each relation is found", [digits, kind], (list, of) => {
  for (const [name, holds] of Object.entries(relations)) {
    const left = list.map((x, i) => list.findLastIndex((y, j) => j < i && holds(y, x)));
    const right = list.map((x, i) => list.findIndex((y, j) => j > i && holds(y, x)));
    assert.deepEqual([...nearestLeft(list.map(of), name)], left);
    assert.deepEqual(
      [...nearestRight(list.map(of), name)],
      right.map((j) => j < 0 ? list.length : j),
    );
  }
});
