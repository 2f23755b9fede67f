import assert from "node:assert/strict";
import { BitMatrix, matrixRank, Random, Reader, transpose, XorBasis } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { range } from "../numbers/support.ts";

const side = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.constantFrom(31, 32, 33, 64, 70, 130));

// Some columns are empty or nearly so, and some rows repeat.
function bits(n: number, m: number, random: Random) {
  const densities = random.array(m, () => random.pick([0, 0.02, 0.5, 0.5, 0.5]));
  const rows = random.array(n, () => densities.map((density) => +random.chance(density)));
  return rows.map((row) => random.chance(0.1) ? random.pick(rows) : row);
}

const text = (rows: number[][]) => rows.map((row) => row.join(""));
const dot = (a: number[], b: number[]) => a.reduce((sum, x, i) => sum ^ x & b[i], 0);

property("BitMatrix multiplies, ranks and solves", [side, side, fc.nat()], (n, m, seed) => {
  const random = new Random(seed), a = bits(n, m, random), b = bits(m, 40, random);
  const matrix = BitMatrix.from(a), columns = transpose(b), rank = matrixRank(a, 2);
  const product = a.map((row) => columns.map((column) => dot(row, column)));
  assert.deepEqual(matrix.mul(BitMatrix.from(text(b))).lines(), text(product));
  assert.deepEqual(matrix.transpose().lines(), text(transpose(a)));
  assert.equal(matrix.rank(), rank);
  for (const target of [product.map((row) => row[0] ^ row[1]), random.ints(n, 0, 2)]) {
    const found = matrix.solve(target);
    assert.equal(!found, matrixRank(a.map((row, i) => [...row, target[i]]), 2) > rank);
    if (!found) continue;
    assert.deepEqual(a.map((row) => dot(row, found.solution)), target);
    const kernel = found.kernel();
    assert.deepEqual([found.rank, kernel.height, kernel.rank()], [rank, m - rank, m - rank]);
    assert(!matrix.mul(kernel.transpose()).lines().join().includes("1"));
  }
}, 30);

property("BitMatrix inverts and raises to powers", [side, fc.nat()], (n, seed) => {
  const random = new Random(seed), rows = random.array(n, () => random.ints(n, 0, 2));
  const a = BitMatrix.from(rows), inverse = a.inverse(), full = matrixRank(rows, 2) === n;
  const identity = text(range(0, n).map((i) => range(0, n).map((j) => +(i === j))));
  assert.deepEqual([a.determinant(), inverse?.mul(a).lines()], [
    +full,
    full ? identity : undefined,
  ]);
  assert.deepEqual([a.pow(0).lines(), a.pow(3n).lines()], [identity, a.mul(a).mul(a).lines()]);
}, 40);

Deno.test("BitMatrix takes bits in any form, and refuses all else", () => {
  const a = BitMatrix.from([[true, 0n], "01", new Set(["1", "0"])]), long = "011".repeat(3000);
  a.set(0, 1, 1), a.set(1, 1, true), a.toggle(2, 0);
  assert.deepEqual([a.lines(), a.get(0, 1)], [["11", "01", "00"], 1]);
  assert.deepEqual(BitMatrix.read(new Reader(`${long} ${long}`), 2, 9000).lines(), [long, long]);
  assert.deepEqual(BitMatrix.read(new Reader(""), 2, 0).lines(), ["", ""]);
  assert.throws(() => BitMatrix.from(["12"]), /use 2 as a bit/);
  assert.throws(() => BitMatrix.from([[undefined]]), /as a bit/);
  assert.throws(() => BitMatrix.from(["10", "1"]), /row 1: it has 1 entries, not 2/);
  assert.throws(() => a.get(0, 2), /index 2/);
  assert.throws(() => a.mul(a), /2 columns meet 3 rows/);
  assert.throws(() => a.inverse(), /not square/);
  assert.throws(() => a.solve("1"), /3 rows have 1/);
});

const values = fc.array(fc.nat(63), { maxLength: 6 });

property("XorBasis.intersection makes what both make", [values, values], (u, v) => {
  const made = (list: number[]) =>
    list.reduce((all, x) => [...new Set([...all, ...all.map((y) => x ^ y)])], [0]).sort();
  const both = made(u).filter((x) => made(v).includes(x));
  assert.deepEqual(made([...new XorBasis(u).intersection(new XorBasis(v))]), both);
  const wide = (list: number[]) => new XorBasis(list.map((x) => BigInt(x) * (2n ** 58n + 1n)));
  assert.deepEqual(made([...wide(u).intersection(wide(v))].map((x) => Number(x >> 58n))), both);
}, 60);
