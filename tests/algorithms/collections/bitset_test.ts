import assert from "node:assert/strict";
import { Bitset, Random } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const bitsOf = (set: Bitset) => [...set].reduce((bits, i) => bits | 1n << BigInt(i), 0n);
const operations = {
  and: (a: bigint, b: bigint) => a & b,
  or: (a: bigint, b: bigint) => a | b,
  xor: (a: bigint, b: bigint) => a ^ b,
  andNot: (a: bigint, b: bigint) => a & ~b,
};

property("operations on whole bitsets agree with bigints", [fc.nat(), fc.nat(130)], (seed, n) => {
  const random = new Random(seed), draw = () => new Bitset(n, n ? random.ints(n, 0, n) : []);
  const check = (set: Bitset, bits: bigint) => assert.equal(bitsOf(set), BigInt.asUintN(n, bits));
  const by = random.pick([0, 32, -32, random.int(-n - 40, n + 40), random.int(-9, 9)]);
  for (const name of ["and", "or", "xor", "andNot"] as const) {
    const set = draw(), other = random.chance() ? set : draw();
    const expected = operations[name](bitsOf(set), bitsOf(other) << BigInt(by));
    check(set[name](other, by), expected);
  }
  const set = draw(), other = draw(), bits = bitsOf(set);
  check(set.clone().shift(by), bits << BigInt(by));
  check(set.clone().not(), ~bits);
  assert.equal(set.count(), [...set].length);
  assert.equal(set.count(other), [...set].filter((i) => other.has(i)).length);
  check(set.clear(), 0n);
});

const lengths = fc.constantFrom(1, 32, 33, 1024, 1025, 32768, 40000);
property("next and previous agree with a scan", [fc.nat(), lengths], (seed, n) => {
  const random = new Random(seed), set = new Bitset(n), model = new Set<number>();
  const places = [0, n - 1, ...random.ints(6, 0, n)];
  for (let step = 0; step < 40; step++) {
    const i = random.pick(places), from = random.pick([i, i + 1, i - 1, random.int(-2, n + 2)]);
    set.toggle(i);
    if (!model.delete(i)) model.add(i);
    const members = [...model].sort((a, b) => a - b);
    assert.equal(set.next(from), members.find((x) => x >= from) ?? -1);
    assert.equal(set.previous(from), members.findLast((x) => x <= from) ?? -1);
  }
});

Deno.test("a bitset refuses bad positions and other lengths", () => {
  const set = new Bitset(4);
  assert.throws(() => set.add(4), /index 4/);
  assert.throws(() => set.next(NaN), /NaN/);
  assert.throws(() => set.shift(0.5), /integer/);
  assert.throws(() => set.or(new Bitset(5)), /lengths are 4 and 5/);
});

property(
  "a bitset is read from digits, as text or as bytes",
  [fc.nat(), fc.nat(130)],
  (seed, n) => {
    const random = new Random(seed), text = random.string(n, random.pick(["01", "1"]));
    // The bytes start at an odd place in their buffer.
    const bytes = new TextEncoder().encode(` ${text}`).subarray(1);
    for (const set of [Bitset.fromDigits(text), Bitset.fromDigits(bytes)]) {
      assert.deepEqual([set.length, ...set], [n, ...bytes.keys().filter((i) => text[i] === "1")]);
    }
    if (n === 0) return;
    const i = random.int(0, n), message = new RegExp(`Cannot read digit ${i}:`);
    bytes[i] = random.pick([0, 1, 47, 50, 176]);
    assert.throws(() => Bitset.fromDigits(bytes), message);
    assert.throws(() => Bitset.fromDigits(`${text.slice(0, i)}\u0131`), message);
    assert.throws(() => Bitset.fromDigits([0, 1] as never), /give a string of 0 and 1/);
  },
);
