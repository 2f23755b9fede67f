import assert from "node:assert/strict";
import { extendedGcd, gcd, lcm } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { integer, range } from "./support.ts";

function euclid(a: bigint, b: bigint): bigint {
  return b ? euclid(b, a % b) : a < 0n ? -a : a;
}

const smooth = fc.tuple(fc.nat(5000), fc.nat(30)).map(([odd, twos]) => odd * 2 ** twos);
const operand = fc.oneof(integer, smooth);

property("gcd and lcm agree with Euclid", [operand, operand], (a, b) => {
  const x = BigInt(a), y = BigInt(b), divisor = euclid(x, y);
  const multiple = divisor && euclid(x * y, 0n) / divisor;
  assert.equal(gcd(a, b), Number(divisor));
  assert.equal(gcd(x * y, y * y), euclid(x * y, y * y));
  assert.equal(lcm(x, y), multiple);
  if (multiple < 2 ** 53) assert.equal(lcm(a, b), Number(multiple));
  else assert.throws(() => lcm(a, b), /use bigint/);
}, 2000);

property("extendedGcd gives small coefficients", [operand, operand], (a, b) => {
  const { gcd, x, y } = extendedGcd(BigInt(a), BigInt(b));
  assert.equal(gcd, euclid(BigInt(a), BigInt(b)));
  assert.equal(BigInt(a) * x + BigInt(b) * y, gcd);
  assert(Math.abs(Number(x)) <= Math.max(1, Math.abs(b)));
  assert(Math.abs(Number(y)) <= Math.max(1, Math.abs(a)));
  assert.deepEqual(extendedGcd(a, b), { gcd: Number(gcd), x: Number(x), y: Number(y) });
}, 2000);

Deno.test("gcd refuses what is not an integer", () => {
  for (const f of [gcd, lcm, extendedGcd]) assert.throws(() => f(NaN, 2), /not an integer/);
});

property("gcd and lcm take several integers, listed or iterable", [
  fc.array(fc.integer({ min: -12, max: 12 })),
], (values) => {
  const naiveGcd = values.some(Boolean)
    ? range(1, 13).findLast((d) => values.every((v) => v % d === 0))
    : 0;
  let naiveLcm = values.includes(0) ? 0 : 1;
  while (naiveLcm && values.some((v) => naiveLcm % v)) naiveLcm++;
  for (const [f, expected, identity] of [[gcd, naiveGcd, 0], [lcm, naiveLcm, 1]]) {
    assert.equal(f(...values), expected);
    assert.equal(f(new Set(values)), expected);
    assert.equal(f(BigInt64Array.from(values, BigInt)), BigInt(expected));
    assert.equal(values.reduce(f, identity), expected);
    assert.deepEqual([values, values].map(f), [expected, expected]);
  }
});

property(
  "gcd of bigints past 2^53 has the factor that was put in",
  [fc.bigInt(), fc.bigInt()],
  (a, factor) => {
    assert.equal(gcd(a * factor, (a + 1n) * factor), factor < 0n ? -factor : factor);
  },
);

Deno.test("gcd and lcm refuse a missing or mixed operand anywhere", () => {
  for (const f of [gcd, lcm]) {
    for (
      const args of [[undefined], [4, undefined], [4, 6, undefined], [[4, undefined]], [4, 6n, 8], [
        [4],
        [6],
      ]]
    ) {
      assert.throws(() => f(...args), /^RangeError: Cannot /);
    }
  }
});
