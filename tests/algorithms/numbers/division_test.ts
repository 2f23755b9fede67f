import assert from "node:assert/strict";
import { ceilDiv, floorDiv, floorMod } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { integer } from "./support.ts";

property("divisions round as they say, in both types", [integer, integer], (a, b) => {
  fc.pre(b !== 0);
  const x = BigInt(a), y = BigInt(b), floor = floorDiv(x, y), rest = floorMod(x, y);
  assert.equal(floor * y + rest, x);
  assert(b > 0 ? 0n <= rest && rest < y : y < rest && rest <= 0n);
  assert.equal(ceilDiv(x, y), rest ? floor + 1n : floor);
  assert.equal(floorDiv(a, b), Number(floor));
  assert.equal(ceilDiv(a, b), Number(ceilDiv(x, y)));
  assert.equal(floorMod(a, b), Number(rest));
}, 3000);

Deno.test("-7 mod 3 is 2", () => assert.equal(floorMod(-7, 3), 2));

Deno.test("divisions refuse zero, fractions, mixed types and a third operand", () => {
  for (const divide of [floorDiv, ceilDiv, floorMod]) {
    assert.throws(() => divide(1, 0), /divisor is 0/);
    assert.throws(() => divide(1n, 0n), /divisor is 0/);
    assert.throws(() => divide(1.5, 2), /not an integer/);
    assert.throws(() => divide(2 ** 53, 2), /use bigint/);
    assert.throws(() => divide(1n, 2 as never), /only one of them is a bigint/);
    assert.throws(() => divide(12, 2, 3), /only a dividend and a divisor/);
  }
});
