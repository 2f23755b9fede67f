import assert from "node:assert/strict";
import { crt, gcd, invMod, lcm, Modular, powMod } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { integer, range, residue } from "../numbers/support.ts";

const positive = integer.map((m) => Math.abs(m) || 1);

property("powMod agrees with bigint", [integer, fc.nat(60), positive], (a, k, m) => {
  const expected = residue(BigInt(a) ** BigInt(k), m);
  assert.equal(powMod(a, k, m), expected);
  assert.equal(powMod(BigInt(a), BigInt(k), BigInt(m)), BigInt(expected));
});

property("powMod agrees with bigint on each side of 2^64", [
  fc.bigInt(-(2n ** 66n), 2n ** 66n),
  fc.bigInt(0n, 200n),
  fc.oneof(fc.bigInt(1n, 2n ** 65n), fc.bigInt(2n ** 64n - 3n, 2n ** 64n + 3n)),
], (a, k, m) => {
  assert.equal(powMod(a, k, m), (a ** k % m + m) % m);
});

property("invMod inverts exactly what is coprime", [integer, positive], (a, m) => {
  if (gcd(a, m) > 1) return assert.throws(() => invMod(a, m), /Cannot invert/);
  const inverse = invMod(a, m);
  assert(0 <= inverse && inverse < m);
  assert.equal(residue(BigInt(a) * BigInt(inverse), m), 1 % m);
  assert.equal(invMod(BigInt(a), BigInt(m)), BigInt(inverse));
  assert.equal(powMod(a, -1, m), inverse);
}, 1000);

const small = fc.tuple(fc.integer({ min: -30, max: 30 }), fc.integer({ min: 1, max: 12 }));

property("crt agrees with a search", [fc.array(small, { maxLength: 4 })], (pairs) => {
  const modulus = pairs.reduce((all, [, m]) => lcm(all, m), 1);
  const remainder = range(0, modulus).find((x) => pairs.every(([r, m]) => (x - r) % m === 0));
  assert.deepEqual(
    crt(pairs.map(([r]) => r), pairs.map(([, m]) => m)),
    remainder === undefined ? undefined : { remainder, modulus },
  );
}, 1000);

property(
  "crt recovers a large integer, or throws",
  [fc.maxSafeNat(), positive, positive],
  (x, a, b) => {
    const modulus = lcm(BigInt(a), BigInt(b)), remainder = BigInt(x) % modulus;
    assert.deepEqual(crt([x % a, x % b].map(BigInt), [a, b].map(BigInt)), { remainder, modulus });
    const solve = () => crt([x % a, x % b], [a, b]);
    if (modulus >= 2 ** 53) assert.throws(solve, /use bigint/);
    else assert.deepEqual(solve(), { remainder: Number(remainder), modulus: Number(modulus) });
  },
  2000,
);

Deno.test("congruences refuse bad moduli", () => {
  assert.throws(() => powMod(2, 3, 0), /not positive/);
  assert.throws(() => powMod(2, 0.5, 1e12), /not an integer/);
  assert.throws(() => invMod(2n, -3n), /not positive/);
  assert.throws(() => crt([0, 1, 1], [2, 2, 0]), /not positive/);
  assert.throws(() => crt([1], [2, 3]), /1 remainders for 2 moduli/);
});

Deno.test("a modulus may be a Modular, and one bigint makes the result a bigint", () => {
  const mod = new Modular(7), big = 10n ** 18n + 3n;
  assert.deepEqual([powMod(3, 2, mod), powMod(3n, 2, mod), powMod(3, 2, 7n)], [2, 2n, 2n]);
  assert.deepEqual([invMod(3, mod), invMod(3n, mod), invMod(3, 7n)], [5, 5n, 5n]);
  assert.deepEqual([powMod(2, -1, big), invMod(2, big)], [big / 2n + 1n, big / 2n + 1n]);
  assert.deepEqual(crt(new Set([2, 3]), [mod, 5].values()), { remainder: 23, modulus: 35 });
  assert.deepEqual(crt([2n, 3n], [mod, 5]), { remainder: 23n, modulus: 35n });
  assert.deepEqual(crt([2, 2], [7n, big]), { remainder: 2n, modulus: 7n * big });
  const bad = [
    () => powMod(2, 3, undefined),
    () => powMod(undefined, 3, big),
    () => powMod(2, undefined, 7),
    () => invMod(2 ** 60, big),
    () => crt([1, undefined], [2, 3]),
    () => crt(1, 2),
  ];
  for (const call of bad) assert.throws(call, /^RangeError: Cannot /, String(call));
});
