import assert from "node:assert/strict";
import { Fraction, gcd, Modular } from "../../../mod.ts";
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

const operand = fc.oneof(integer, fc.bigInt());

property(
  "Modular takes any number of operands, of either type",
  [modulus, fc.array(operand)],
  (m, terms) => {
    const mod = new Modular(m), exact = terms.map(BigInt);
    const sum = exact.reduce((a, b) => a + b, 0n), product = exact.reduce((a, b) => a * b, 1n);
    assert.equal(mod.add(...terms), residue(sum, m));
    assert.equal(mod.sum(terms.values()), residue(sum, m));
    assert.equal(mod.mul(...terms), residue(product, m));
    assert.equal(mod.product(terms.values()), residue(product, m));
    assert.equal(mod.sub(3, 1n, ...terms), residue(2n - sum, m));
    const row = Int32Array.of(7, -1);
    mod.addTo(row, 1, 2, ...terms);
    assert.deepEqual([...row], [7, residue(sum + 1n, m)]);
  },
  1000,
);

Deno.test("Modular divides by several, and takes fractions", () => {
  const mod = new Modular(998244353), third = new Fraction(-1, 3);
  assert.deepEqual([mod.add(3, 5, 100), mod.mul(3, 5, 100), mod.div(120, 2, 3n, 4)], [
    108,
    1500,
    5,
  ]);
  assert.deepEqual([
    mod.mul(third, -6),
    mod.pow(third, -2),
    mod.add(third, third, third, third.mul(-6)),
  ], [2, 9, 1]);
  assert.throws(() => new Modular(6).of(third), /Cannot invert 3/);
});

Deno.test("a method as a callback does what was meant if bound, and says so if not", () => {
  const mod = new Modular(101), terms = [60, 2, 3, 5];
  for (const [name, expected] of Object.entries({ add: 70, sub: 50, mul: 83, div: 2 })) {
    assert.equal(terms.reduce(mod[name].bind(mod)), expected);
    assert.equal(Int32Array.from(terms).reduce(mod[name].bind(mod)), expected);
    assert.throws(() => terms.reduce(mod[name]), /apart from its Modular/);
    assert.throws(() => ({ combine: mod[name] }).combine(1, 2), /apart from its Modular/);
    for (const operands of [[1, 2], [1, 2, 3]]) {
      assert.throws(() => mod[name].apply(undefined, operands), /apart from its Modular/);
    }
  }
  assert.deepEqual([-1, 102].map(mod.of, mod), [100, 1]);
  assert.throws(() => mod.of(1, 2), /for a quotient, use div/);
  for (const method of [mod.of, mod.inv, mod.pow, mod.sum, mod.product]) {
    assert.throws(() => terms.map(method), /apart from its Modular/);
    assert.throws(() => ({ method }).method(1, 2), /apart from its Modular/);
  }
});

Deno.test("Modular refuses a missing operand anywhere, and a cell that cannot hold a residue", () => {
  const mod = new Modular(998244353), bytes = Uint8Array.of(1);
  const bad = [
    ...["add", "sub", "mul", "div"].map((name) => () => mod[name](1, 2, undefined)),
    () => mod.sub(1),
    () => mod.add([1, 2]),
    () => mod.of("1"),
    () => mod.of(null),
    () => mod.sum(new Array(1)),
    () => mod.product(5),
    () => mod.pow(2, 10, 7),
    () => mod.addTo([1], 1, 1),
    () => mod.addTo([1], 0, undefined),
    () => mod.addTo(new Array(1), 0, 1),
    () => mod.addTo(bytes, 0, 300),
  ];
  for (const call of bad) assert.throws(call, /^RangeError: Cannot /, String(call));
  assert.equal(bytes[0], 1);
});
