import assert from "node:assert/strict";
import { Fraction } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { range } from "./support.ts";

const top = fc.integer({ min: -30, max: 30 }), bottom = top.filter(Boolean);

// The text of a / b in lowest terms, by trying every denominator.
function lowest(a: number, b: number) {
  const denominator = range(1, Math.abs(b) + 1).find((d) => a * d % b === 0)!;
  return `${a * denominator / b + 0}/${denominator}`;
}

property(
  "Fraction agrees with small integers, at any scale",
  [top, bottom, top, bottom],
  (a, b, c, d) => {
    const scale = 10n ** 400n + 1n;
    const x = new Fraction(a, b), y = new Fraction(BigInt(c) * scale, BigInt(d) * scale);
    assert.equal(`${x.add(y)}`, lowest(a * d + c * b, b * d));
    assert.equal(`${x.sub(y, 1, 2n)}`, lowest(a * d - c * b - 3 * b * d, b * d));
    assert.equal(`${x.mul(y, 2)}`, lowest(2 * a * c, b * d));
    if (c) assert.equal(`${x.div(y)}`, lowest(a * d, b * c));
    assert.equal(x.compare(y), Math.sign(a / b - c / d) + 0);
    assert.equal(x.compare(c), Math.sign(a / b - c) + 0);
    assert.deepEqual([x.floor(), x.ceil()], [Math.floor(a / b), Math.ceil(a / b)].map(BigInt));
    assert.equal(x.toNumber(), a / b + 0);
    assert.ok(Math.abs(x.add(new Fraction(1, scale)).toNumber() - a / b) < 1e-13);
  },
  1000,
);

Deno.test("Fraction tells apart what doubles cannot", () => {
  const n = 10n ** 18n, x = new Fraction(n, n + 1n);
  assert.deepEqual([new Fraction(n - 1n, n), x, 1, Infinity, -Infinity].map((y) => x.compare(y)), [
    1,
    0,
    -1,
    -1,
    1,
  ]);
});

Deno.test("Fraction refuses operators, zero divisors and what is not exact", () => {
  const half = new Fraction(1, 2);
  const bad = [
    () => half < new Fraction(1, 10),
    () => half + 1,
    () => half.div(0),
    () => half.add(undefined),
    () => half.mul(2, 0.5),
    () => half.compare(NaN),
    () => new Fraction(1, 0),
    () => new Fraction(1, undefined),
    () => new Fraction(2 ** 53),
  ];
  for (const call of bad) assert.throws(call, /^RangeError: Cannot /, String(call));
});
