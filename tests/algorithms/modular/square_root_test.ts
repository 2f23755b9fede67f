import assert from "node:assert/strict";
import { Modular, primesUpTo, Random, range, sqrtMod } from "../../../mod.ts";

Deno.test("sqrtMod gives the least root of every residue of the small primes", () => {
  for (const p of primesUpTo(260)) {
    const all = range(p);
    for (const a of all) assert.equal(sqrtMod(a - p, p), all.find((x) => x * x % p === a));
  }
});

Deno.test("sqrtMod works up to 2^64, in the type of its arguments", () => {
  const random = new Random(1);
  for (const p of [998244353n, 2147483647n, 3221225473n, 2n ** 64n - 2n ** 32n + 1n]) {
    for (const x of random.ints(10, 0, 4e8).map(BigInt)) assert.equal(sqrtMod(x * x, p), x);
  }
  assert.equal(sqrtMod(7, 2n ** 64n - 2n ** 32n + 1n), undefined);
  assert.equal(sqrtMod(49, 3221225473), 7);
  assert.equal(sqrtMod(2n, new Modular(7)), 3n);
  assert.throws(() => sqrtMod(4, 15), /not prime/);
  assert.throws(() => sqrtMod(undefined!, 7), /not an integer/);
});
