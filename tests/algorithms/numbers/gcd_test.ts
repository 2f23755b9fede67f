import assert from "node:assert/strict";
import { extendedGcd, gcd, lcm } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { integer } from "./support.ts";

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
