import assert from "node:assert/strict";
import { gcd, Modular } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { integer, modulus, residue } from "../numbers/support.ts";

Deno.test("Modular is exact where doubles are not", () => {
  assert.equal(new Modular(998244353).mul(123456789, 987654321), 263684735);
  assert.equal(new Modular(1e9 + 7).mul(1e9 + 6, 1e9 + 6), 1);
  assert.equal(new Modular(3).of(-7), 2);
  assert.equal(new Modular(3).of(-0), 0);
});

property("Modular agrees with bigint, reduced or not", [modulus, integer, integer], (m, a, b) => {
  const mod = new Modular(m);
  assert.equal(mod.of(a), residue(BigInt(a), m));
  assert.equal(mod.of(BigInt(a) ** 3n), residue(BigInt(a) ** 3n, m));
  for (const [x, y] of [[a, b], [mod.of(a), b], [mod.of(a), mod.of(b)], [m - 1, mod.of(b)]]) {
    assert.equal(mod.add(x, y), residue(BigInt(x) + BigInt(y), m));
    assert.equal(mod.sub(x, y), residue(BigInt(x) - BigInt(y), m));
    assert.equal(mod.mul(x, y), residue(BigInt(x) * BigInt(y), m));
  }
}, 3000);

property(
  "Modular raises to powers",
  [modulus, integer, fc.nat(70), fc.maxSafeNat()],
  (m, a, k, big) => {
    const mod = new Modular(m);
    assert.equal(mod.pow(a, k), residue(BigInt(a) ** BigInt(k), m));
    assert.equal(mod.pow(a, BigInt(big) * BigInt(k)), mod.pow(mod.pow(a, big), k));
  },
);

property("Modular inverts exactly what is coprime", [modulus, integer, integer], (m, a, b) => {
  const mod = new Modular(m);
  if (gcd(a, m) > 1) return assert.throws(() => mod.inv(a), /Cannot invert .* multiples of/);
  assert.equal(residue(BigInt(mod.inv(a)) * BigInt(a), m), 1 % m);
  assert.equal(mod.of(mod.inv(a)), mod.inv(a));
  assert.equal(mod.mul(mod.div(b, a), a), mod.of(b));
  assert.equal(mod.mul(mod.pow(a, -3), mod.pow(a, 3n)), 1 % m);
}, 1000);

Deno.test("Modular refuses bad moduli and operands", () => {
  for (const m of [0, -5, 1.5, NaN, 2 ** 31]) assert.throws(() => new Modular(m), /use modulus/);
  const mod = new Modular(7);
  for (const bad of [0.5, NaN, Infinity, 2 ** 53, undefined as never]) {
    for (const method of ["add", "sub", "mul", "pow", "div"] as const) {
      assert.throws(() => mod[method](bad, 1), RangeError);
      assert.throws(() => mod[method](1, bad), RangeError);
    }
  }
});
