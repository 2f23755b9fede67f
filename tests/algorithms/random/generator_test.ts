import assert from "node:assert/strict";
import { generator, inputText, largestInputs, Random } from "../../../mod.ts";

const seeds = Array.from({ length: 200 }, (_, seed) => seed);
const valuesOf = (make, size) =>
  seeds.map((seed) => generator((draw) => draw.print(make(draw)))(new Random(seed), size).trim());

Deno.test("a draw stays within its ends, which may be fractions, and reaches them", () => {
  const ends = (values) => [Math.min(...values), Math.max(...values)];
  assert.deepEqual(ends(valuesOf((draw) => draw.between(-2.5, 7 / 2), 1)), [-2, 3]);
  assert.deepEqual(ends(valuesOf((draw) => draw.between(1, 1e9), 9)), [1, 1e9]);
  assert.deepEqual(ends(valuesOf((draw) => draw.between(1, 1e9), 8)), [1, 17]);
  assert.deepEqual(ends(valuesOf((draw) => draw.count(3, 1e5), 4)), [3, 7]);
  assert.deepEqual(ends(valuesOf((draw) => draw.exponent(0, 20), 16)), [0, 4]);
  assert.deepEqual(ends(valuesOf((draw) => draw.decimal(0.07, 0.29, 2), 9)), [0.07, 0.29]);
  assert.ok(valuesOf((draw) => draw.between(0, 2n ** 64n), 9).includes(`${2n ** 64n}`));
  assert.ok(valuesOf((draw) => draw.digits(400), 9).every((text) => /^[1-9]\d{0,9}$/.test(text)));
  assert.throws(() => valuesOf((draw) => draw.between(0, 1e18), 1), /Cannot draw.*bigint/);
  assert.throws(
    () => valuesOf((draw) => draw.list(1, 0, 1, { unique: true }), 1),
    /use the options/,
  );
});

Deno.test("a generator begins again until the values fit, and gives up if they never do", () => {
  const tight = (draw) =>
    draw.list(draw.count(1, 9), 1, draw.between(0, 3), { distinct: true, except: [2] });
  assert.deepEqual([...new Set(valuesOf(tight, 5))].sort(), ["1", "1 3", "3", "3 1"]);
  for (const make of [(draw) => draw.until(() => 1, () => false), (draw) => draw.list(1e9, 0, 1)]) {
    assert.throws(() => valuesOf(make, 1), /Cannot generate an input/);
  }
});

Deno.test("any generator has largest inputs, of a size that it can make", () => {
  const square = (random, size) => {
    const h = random.int(1, size + 1), w = random.int(1, size + 1);
    return inputText([h, w], "x".repeat(h * w));
  };
  assert.deepEqual(
    Array.from(largestInputs({ generate: square }, 1), ({ input }) => input.slice(0, 9)),
    ["1600 1600"],
  );

  const pair = (random, size) => {
    const n = random.int(2, size + 2);
    let u, v;
    do [u, v] = [random.int(0, n), random.int(0, n)]; while (u === v);
    return inputText(n, random.ints(4, 0, 1000));
  };
  const [, greatest, equal, sorted] = Array.from(
    largestInputs({ generate: pair }, 1),
    ({ input }) => input.trim().split(/\s/).map(Number),
  );
  assert.deepEqual(greatest, [200001, 999, 999, 999, 999]);
  assert.equal(new Set(equal).size, 2);
  assert.deepEqual(sorted.slice(1), sorted.slice(1).sort((a, b) => a - b));
});
