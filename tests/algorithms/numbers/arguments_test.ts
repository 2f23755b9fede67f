import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";

Deno.test("a range or a modulus that would be ignored is refused", () => {
  const binomials = new kit.Binomials(13);
  for (const f of [kit.primesUpTo, kit.totientSum, kit.mobiusSum]) {
    assert.throws(() => f(27, 3), /2 arguments/);
    assert.deepEqual([27].map(f), [f(27)]);
  }
  assert.throws(() => kit.extendedGcd(4, 6, 9), /3 arguments/);
  assert.throws(() => kit.floorSum(2, 5, 3, 1, 1), /5 arguments/);
  assert.throws(() => binomials.factorial(5, 7), /2 arguments/);
  assert.throws(() => binomials.permutations(5, 2, 7), /3 arguments/);
  assert.throws(() => binomials.multichoose(5, 2, 7), /3 arguments/);
  assert.throws(() => new kit.Modular(13).inv(3, 7), /invMod/);
});

Deno.test("the degree of a root may be a bigint", () => {
  assert.equal(kit.iroot(27n, 3n), 3n);
});
