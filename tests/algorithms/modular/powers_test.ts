import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { modulus, range } from "../numbers/support.ts";

function powersOf(x: number, m: number, count: number) {
  const powers = [1 % m];
  while (powers.length < count) powers.push(powers.at(-1)! * x % m);
  return powers;
}

const found = (index: number) => index < 0 ? undefined : index;

Deno.test("logarithms, orders and primitive roots agree with a search", () => {
  for (const m of range(1, 51)) {
    const units = range(0, m).filter((x) => kit.gcd(x, m) === 1).length;
    const orders = range(0, m).map((x) => {
      const powers = powersOf(x, m, m + 2), order = found(powers.indexOf(1 % m, 1));
      for (const y of range(0, m)) assert.equal(kit.discreteLog(x, y, m), found(powers.indexOf(y)));
      assert.equal(kit.multiplicativeOrder(x - m, m), order);
      return order;
    });
    if (orders.includes(units)) assert.equal(kit.primitiveRoot(m), orders.indexOf(units));
    else assert.throws(() => kit.primitiveRoot(m), /has none/);
  }
});

Deno.test("kthRootMod finds a root exactly where a search does", () => {
  for (const m of [...range(1, 20), 32, 37, 64, 72, 81, 97]) {
    const powers = range(0, m).map((x) => powersOf(x, m, 13));
    for (const k of [0, 1, 2, 3, 4, 6, 8, 12]) {
      for (const a of range(0, m)) {
        const root = kit.kthRootMod(a, k, m);
        assert.equal(root !== undefined, powers.some((row) => row[k] === a));
        if (root !== undefined) assert.equal(powers[root][k], a);
      }
    }
  }
});

const wide = fc.oneof(modulus, fc.constantFrom(2 ** 32 + 15, 3 ** 20));

property("large logarithms and roots undo a power", [fc.nat(), fc.nat(), wide], (x, k, m) => {
  const y = kit.powMod(x, k, m), log = kit.discreteLog(x, y, m)!;
  assert(log <= k && kit.powMod(x, log, m) === y);
  assert.equal(kit.powMod(kit.kthRootMod(BigInt(y), k, m)!, k, m), BigInt(y));
}, 12);

const terms = fc.array(fc.nat(5), { maxLength: 5 });

property("powerTower agrees with bigint", [terms, modulus], (list, m) => {
  let exponent = 1n;
  for (const base of list.slice(1).reverse()) {
    if (exponent > 4000n) return;
    exponent = BigInt(base) ** exponent;
  }
  assert.equal(kit.powerTower(list, m), kit.powMod(list[0] ?? 1, exponent, m));
}, 400);

Deno.test("tetration is a tower of any height, and bad arguments are refused", () => {
  for (const base of [0, 1, 2, 3, 6]) {
    for (const height of [0, 1, 4, 100, 101]) {
      const m = 3n ** 40n, tower = kit.powerTower(new Array(height).fill(base), m);
      assert.equal(kit.tetration(base, height, m), tower);
    }
  }
  assert.equal(kit.tetration(3n, 10n ** 18n, new kit.Modular(1e9)), 464195387n);
  assert.throws(() => kit.tetration(2, -1, 7), /negative/);
  assert.throws(() => kit.powerTower([2, -1], 7), /negative/);
  assert.throws(() => kit.discreteLog(2, 3, 1e14), /limit/);
  assert.throws(() => kit.discreteLog(2, undefined, 7), /not an integer/);
  assert.throws(() => kit.kthRootMod(2, -1, 7), /negative/);
});

const word = fc.oneof(fc.bigInt(2n ** 31n, 2n ** 65n), fc.bigInt(2n ** 64n - 99n, 2n ** 64n + 9n));

property("powMod is exact up to 64 bits and past", [fc.bigInt(), word, word], (x, k, m) => {
  let power = 1n;
  for (const bit of k.toString(2)) power = power * power * (bit === "1" ? x : 1n) % m;
  assert.equal(kit.powMod(x, k, m), (power + m) % m);
  assert.equal(kit.powMod(m, k, m), 0n);
});
