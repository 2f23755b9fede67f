import assert from "node:assert/strict";
import { Barrett, Limbs, Words } from "../../../algorithms/numbers/barrett.ts";
import { fc, property } from "../../support/property.ts";

// Each limb of these is anything, or at one of its extremes.
const limb = fc.oneof(
  fc.bigInt(0n, 2n ** 22n - 1n),
  fc.constantFrom(0n, 1n, 2n ** 21n - 1n, 2n ** 21n, 2n ** 21n + 1n, 2n ** 22n - 1n),
);
const word = fc.tuple(limb, limb, limb).map(([a, b, c]) =>
  BigInt.asUintN(64, a << 44n | b << 22n | c)
);
const modulus = fc.tuple(word, fc.constantFrom(0n, 0n, 0n, 1n, 11n, 20n, 21n, 32n, 43n, 58n))
  .map(([n, shift]) => n >> shift).filter((n) => n > 0n);

property("Barrett agrees with bigints", [modulus, word, word], (n, a, b) => {
  const ring = new Barrett(new Words(n)), out = new Limbs(0);
  for (const x of [a % n, n - 1n, n / 2n]) {
    for (const y of [b % n, n - 1n, -(n / 2n)]) {
      const right = new Limbs(0).setSum(
        new Limbs(0),
        new Words(y < 0 ? -y : y).toLimbs(),
        y < 0 ? -1 : 1,
      );
      const result = ring.mul(out, new Words(x).toLimbs(), right).toBigint();
      assert.equal((x * y - result) % n, 0n);
      assert(Math.abs(Number(result) / Number(n)) < 0.500002);
    }
  }
}, 2000);

property("Words has the remainders of its integer", [
  word,
  fc.oneof(fc.integer({ min: 1, max: 2 ** 26 - 1 }), fc.integer({ min: 1, max: 1100 })),
], (n, m) => {
  assert.equal(new Words(n).remainder(m), Number(n % BigInt(m)));
});
