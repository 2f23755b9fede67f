import assert from "node:assert/strict";
import { CompositeBinomials } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { range } from "../numbers/support.ts";

Deno.test("CompositeBinomials agrees with Pascal's triangle", () => {
  for (const m of [...range(1, 20), 27, 32, 360, 1e9, 2 ** 31 - 1]) {
    const binomials = new CompositeBinomials(m);
    for (let row = [1 % m], n = 0; n < 45; n++) {
      assert.deepEqual(range(-1, n + 2).map((k) => binomials.choose(n, k)), [0, ...row, 0]);
      row = [...row, 0].map((x, k) => (x + (row[k - 1] ?? 0)) % m);
    }
  }
});

const small = fc.constantFrom(2, 4, 8, 9, 1024, 2187, 720720, 997);

property("it takes n of any size", [fc.bigInt(40n, 2n ** 130n), fc.nat(40), small], (n, k, m) => {
  const exact = range(0, k).reduce((count, i) => count * (n - BigInt(i)) / BigInt(i + 1), 1n);
  const binomials = new CompositeBinomials(m), count = Number(exact % BigInt(m));
  assert.deepEqual([binomials.choose(n, k), binomials.choose(n, n - BigInt(k))], [count, count]);
});

Deno.test("it refuses a table that is too long, and what is no integer", () => {
  assert.throws(() => new CompositeBinomials(2 ** 30).choose(1e9, 5), /2\^25 or more/);
  assert.throws(() => new CompositeBinomials(6).choose(1e18, 5), /use bigint/);
});
