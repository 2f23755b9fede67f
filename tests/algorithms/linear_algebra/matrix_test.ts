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

const P = 998244353;
const side = fc.integer({ min: 1, max: 9 });
const depth = fc.oneof(side, fc.integer({ min: 1, max: 600 }));

property("matrixProduct agrees with bigint", [side, depth, side, modulus], (n, k, l, m) => {
  const random = new Random(n + k + m), entry = () => random.int(-1e15, 1e15);
  const a = filled(n, k, entry), b = filled(k, l, entry);
  assert.deepEqual(matrixProduct(a, b, m), naive(a, b, m));
});

Deno.test("matrixProduct is exact on the largest sums", () => {
  const m = 2 ** 31 - 1;
  for (const x of [m - 1, m >> 1, (m >> 1) + 1, 0x3ffe7fff, 0x3ffe8000, m - 0x3ffe8000]) {
    for (const y of [m >> 1, (m >> 1) + 1, m - 1]) {
      const a = filled(3, 1000, () => x), b = filled(1000, 3, () => y);
      assert.deepEqual(matrixProduct(a, b, m), naive(a, b, m));
    }
  }
});

Deno.test("a product that is halved once or twice agrees with its factors on random vectors", () => {
  const random = new Random(1);
  for (
    const [n, k, l, m] of [[192, 192, 192, 6], [193, 601, 200, 2 ** 31 - 1], [387, 385, 390, P]]
  ) {
    const entry = () => random.int(0, m), a = filled(n, k, entry), b = filled(k, l, entry);
    const probes = filled(l, 2, entry);
    assert.deepEqual(naive(matrixProduct(a, b, m), probes, m), naive(a, naive(b, probes, m), m));
  }
});

// Repeats of a few small blocks, nilpotent ones among them, in a disguised basis.
function blocky(random: Random, n: number, m: number) {
  const a = filled(n, n, () => 0), disguises = random.int(0, 2) * 3 * n;
  const blocks = range(0, random.int(1, 4)).map(() => {
    const size = random.int(1, 6), values = random.int(0, 2) ? 2 : m;
    return filled(size, size, () => random.int(0, values));
  });
  for (let at = 0; at < n;) {
    const block = blocks[random.int(0, blocks.length)], size = Math.min(block.length, n - at);
    for (const i of range(0, size)) for (const j of range(0, size)) a[at + i][at + j] = block[i][j];
    at += size;
  }
  for (let step = 0; step < disguises; step++) {
    const i = random.int(0, n), j = (i + random.int(1, n)) % n;
    a[i] = a[i].map((x, k) => (x + a[j][k]) % m);
    for (const row of a) row[j] = (row[j] - row[i]) % m;
  }
  return a;
}

// Modulo 2 or 3, the random chains often fail to split the matrix.
property("a far power agrees with squaring", [
  fc.integer({ min: 4, max: 16 }),
  fc.oneof(fc.bigInt(8000n, 8400n), fc.bigInt(0n, 10n ** 18n)),
  fc.constantFrom(1, 2, 3, 5, 12, P, 2 ** 31 - 1),
  fc.nat(),
], (n, k, m, seed) => {
  const random = new Random(seed);
  const a = seed % 4 ? blocky(random, n, m) : filled(n, n, () => random.int(0, m));
  let power = matrixPower(a, 0, m);
  for (let rest = k, square = a; rest > 0n; rest >>= 1n) {
    if (rest & 1n) power = matrixProduct(power, square, m);
    square = matrixProduct(square, square, m);
  }
  assert.deepEqual(matrixPower(a, k, m), power);
}, 200);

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
