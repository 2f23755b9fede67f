import assert from "node:assert/strict";
import { matrixPower, matrixProduct, Random } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { modulus, range, residue } from "../numbers/support.ts";

function naive(a: number[][], b: number[][], m: number) {
  return a.map((row) =>
    b[0].map((_, j) => residue(row.reduce((sum, x, k) => sum + BigInt(x) * BigInt(b[k][j]), 0n), m))
  );
}

function filled(rows: number, columns: number, entry: () => number) {
  return range(0, rows).map(() => range(0, columns).map(entry));
}

const side = fc.integer({ min: 1, max: 9 });
const depth = fc.oneof(side, fc.integer({ min: 1, max: 600 }));

property("matrixProduct agrees with bigint", [side, depth, side, modulus], (n, k, l, m) => {
  const random = new Random(n + k + m), entry = () => random.int(-1e15, 1e15);
  const a = filled(n, k, entry), b = filled(k, l, entry);
  assert.deepEqual(matrixProduct(a, b, m), naive(a, b, m));
});

Deno.test("matrixProduct is exact on the largest sums", () => {
  const m = 2 ** 31 - 1;
  for (const x of [m - 1, 0x7ffe7fff, 0x7ffe8001]) {
    for (const y of [m >> 1, (m >> 1) + 1, m - 1]) {
      const a = filled(3, 1000, () => x), b = filled(1000, 3, () => y);
      assert.deepEqual(matrixProduct(a, b, m), naive(a, b, m));
    }
  }
});

property("matrixPower multiplies repeatedly", [fc.nat(15), fc.nat(9), modulus], (n, k, m) => {
  const random = new Random(n + k + m), a = filled(n, n, () => random.int(-1e12, 1e12));
  let power = range(0, n).map((i) => range(0, n).map((j) => i === j ? 1 % m : 0));
  for (let i = 0; i < k; i++) power = naive(power, a, m);
  assert.deepEqual(matrixPower(a, k, m), power);
}, 80);

Deno.test("matrices refuse bad shapes, entries and exponents", () => {
  assert.deepEqual(matrixProduct([], [], 7), []);
  assert.throws(() => matrixProduct([[1, 2]], [[1]], 7), /row 0 has 2 entries, not 1/);
  assert.throws(() => matrixProduct([[1, 2]], [[1], [2, 3]], 7), /row 1 has 2 entries, not 1/);
  assert.throws(() => matrixProduct([[0.5]], [[1]], 7), /not an integer/);
  assert.throws(() => matrixPower([[1, 2]], 2, 7), /row 0/);
  assert.throws(() => matrixPower([[1]], -1, 7), /negative/);
  assert.throws(() => matrixPower([[1]], 1e18, 7), /use bigint/);
});

Deno.test("a matrix may be any iterable of iterables, of bigints too, but no flat list", () => {
  assert.deepEqual(matrixProduct(new Set([new Set([1, 2])]), [[3n], [10n ** 18n]].values(), 7), [[
    5,
  ]]);
  assert.deepEqual(matrixPower([new Set([1, 1n << 64n]), [1, 0]], 1, 7), [[1, 2], [1, 0]]);
  assert.throws(() => matrixProduct([[1, 2]], [3, 4], 7), /Cannot take items/);
  assert.throws(() => matrixProduct([[1, undefined]], [[3], [4]], 7), /not an integer/);
  assert.throws(() => [[[1]], [[2]]].reduce(matrixProduct), /only two and a modulus/);
});
