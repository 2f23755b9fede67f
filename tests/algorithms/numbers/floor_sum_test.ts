import assert from "node:assert/strict";
import { floorDiv, floorSum } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { integer, modulus } from "./support.ts";

const divisor = fc.oneof(modulus, integer.map((m) => Math.abs(m) || 1));

property("floorSum agrees with the sum", [fc.nat(60), divisor, integer, integer], (n, m, a, b) => {
  let sum = 0n;
  for (let i = 0n; i < n; i++) sum += floorDiv(BigInt(a) * i + BigInt(b), BigInt(m));
  assert.equal(floorSum(n, m, a, b), sum);
}, 1000);

property("floorSum grows by its last term", [divisor, divisor, integer, integer], (n, m, a, b) => {
  const last = floorDiv(BigInt(a) * BigInt(n - 1) + BigInt(b), BigInt(m));
  const sum = floorSum(n, m, a, b), scale = 10n ** 20n;
  assert.equal(sum - floorSum(n - 1, m, a, b), last);
  assert.equal(floorSum(n, BigInt(m) * scale, BigInt(a) * scale, BigInt(b) * scale), sum);
}, 2000);

Deno.test("floorSum refuses bad arguments", () => {
  assert.throws(() => floorSum(-1, 1, 1, 1), /n >= 0/);
  assert.throws(() => floorSum(1, 0, 1, 1), /m >= 1/);
  assert.throws(() => floorSum(1, 1, 0.5, 1), /not an integer/);
});
