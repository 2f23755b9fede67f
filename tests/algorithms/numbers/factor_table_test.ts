import assert from "node:assert/strict";
import { FactorTable } from "../../../mod.ts";

import { isPrimeByTrial, range, trialFactors } from "./support.ts";

Deno.test("FactorTable agrees with trial division", () => {
  for (const limit of [...range(0, 60), 20000]) {
    const table = new FactorTable(limit);
    for (const n of range(0, limit + 1)) {
      assert.equal(table.isPrime(n), isPrimeByTrial(n));
      if (n > 0) assert.deepEqual(table.factorize(n), trialFactors(n));
      if (n > 1) assert.equal(table.leastFactor(n), trialFactors(n)[0]);
    }
  }
});

Deno.test("FactorTable refuses what it does not hold", () => {
  const table = new FactorTable(10);
  for (const bad of [1, 11, 2.5, NaN]) assert.throws(() => table.leastFactor(bad), /from 2 to 10/);
  assert.throws(() => table.factorize(0), /from 1 to 10/);
  assert.throws(() => table.isPrime(-1), /from 0 to 10/);
  assert.throws(() => new FactorTable(-1), RangeError);
});
