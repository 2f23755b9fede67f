import assert from "node:assert/strict";
import { bitLength, popcount, trailingZeros } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { integer } from "./support.ts";

property("bit counts agree with the binary digits", [integer, fc.nat(80)], (signed, shift) => {
  const shifted = BigInt(Math.abs(signed)) << BigInt(shift);
  for (const value of [Math.abs(signed), shifted, Number(BigInt.asUintN(53, shifted))]) {
    const digits = value ? value.toString(2) : "";
    assert.equal(popcount(value), digits.replaceAll("0", "").length);
    assert.equal(bitLength(value), digits.length);
    if (value) assert.equal(trailingZeros(value), digits.length - 1 - digits.lastIndexOf("1"));
  }
}, 1000);

Deno.test("bit counts refuse what has no finite digits", () => {
  for (const count of [popcount, bitLength, trailingZeros]) {
    for (const bad of [-1, -1n, 0.5, NaN, 2 ** 53]) assert.throws(() => count(bad), RangeError);
  }
  assert.throws(() => trailingZeros(0), /not positive/);
});
