import assert from "node:assert/strict";
import { areaOfUnion, Random, RectangleSums } from "../../../mod.ts";
import { randomRange } from "./model.ts";

function rectangle(random, single, origin = 0) {
  const side = () =>
    single ? [random.int(0, 6)].flatMap((x) => [x, x + 1]) : randomRange(random, 6);
  const [x1, x2] = side(), [y1, y2] = side(), cells = [];
  for (let x = x1; x < x2; x++) for (let y = y1; y < y2; y++) cells.push(6 * x + y);
  return { corners: [x1, y1, x2, y2].map((x) => x + origin), cells };
}

Deno.test("rectangle sums agree with a grid, for cells and rectangles in any order", () => {
  const random = new Random(1), M = 2 ** 31 - 1;
  const kinds = [[undefined, Number], [{ zero: 0n }, BigInt], [M, (x) => (x % M + M) % M]];
  for (const [kind, as] of kinds) {
    for (let round = 0; round < 60; round++) {
      const sums = new RectangleSums(kind), grid = new Array(36).fill(0), expected = [];
      const origin = random.pick([-3, 1e15]);
      for (let step = 0; step < round; step++) {
        const adds = random.chance(), weight = random.int(-1e12, 1e12);
        const { corners, cells } = rectangle(random, round & (adds ? 1 : 2), origin);
        if (adds) sums.addRectangle(...corners, weight), cells.forEach((i) => grid[i] += weight);
        else {
          assert.equal(sums.askSum(...corners), expected.length);
          expected.push(as(cells.reduce((sum, i) => sum + grid[i], 0)));
        }
      }
      assert.deepEqual(sums.answers(), expected);
    }
  }
});

Deno.test("rectangle sums refuse what may not be exact", () => {
  const answer = (kind, weight) => {
    const sums = new RectangleSums(kind);
    sums.addRectangle(0, 0, 1e9, 1e9, weight);
    sums.askSum(1, 1, 1e9, 1e9);
    return sums.answers()[0];
  };
  assert.equal(answer({ zero: 0n }, 9), 9n * 999999999n ** 2n);
  assert.throws(() => answer({ zero: 0n }, 10), /64 bits/);
  assert.throws(() => answer(undefined, 1), /zero: 0n/);
  assert.throws(() => new RectangleSums().askSum(2, 0, 1, 5), /x1 <= x2/);
});

Deno.test("the area of a union counts each covered cell once", () => {
  const random = new Random(2);
  for (let round = 0; round < 200; round++) {
    const all = random.array(round % 8, () => rectangle(random, false, -3));
    const scaled = all.map(({ corners }) => corners.map((x) => x * 999999999));
    const covered = new Set(all.flatMap(({ cells }) => cells)).size;
    assert.equal(areaOfUnion(scaled), BigInt(covered) * 999999999n ** 2n);
  }
});

Deno.test("an area is exact where parts below 2^53 add up to more", () => {
  const height = 2 ** 52 + 1, columns = [0, 2, 4].map((x) => [x, 0, x + 1, height]);
  assert.equal(areaOfUnion(columns), 3n * BigInt(height));
});
