import { refuse } from "../internal/checks.ts";
import { type Integer, toBigint } from "../internal/integers.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { balanced, lift } from "../numbers/reduction.ts";
import { checkWidth, type Matrix, matrixOf, type Rows } from "./rows.ts";

// Up to this many multiplications, packing the factors costs more than it saves.
const FEW_PRODUCTS = 2000;

// Half an entry of the left factor times an entry of the right is at most 2^45 in size, so a sum of
// this many is exact.
const DEPTH = 248;

/**
 * The product of an n × m matrix and an m × k matrix, modulo any integer in `[1, 2^31)`. O(nmk).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(matrixProduct([[1, 2], [3, 4]], [[5], [6]], 10), [[7], [9]]);
 * assert.deepEqual(matrixPower([[1, 1], [1, 0]], 10, 998244353), [[89, 55], [55, 34]]);
 * ```
 */
export function matrixProduct(a: Rows, b: Rows, modulus: Modular | number): number[][] {
  if (arguments.length > 3) refuse("multiply the matrices", "it takes only two and a modulus");
  const left = matrixOf(a), right = matrixOf(b);
  checkWidth(left, right.length, "multiply the matrices");
  checkWidth(right, right[0]?.length, "multiply the matrices");
  return multiply(left, right, modularOf(modulus));
}

/** A square matrix to a power of at least 0, modulo any integer in `[1, 2^31)`. O(n³ log exponent). */
export function matrixPower(a: Rows, exponent: Integer, modulus: Modular | number): number[][] {
  const rows = matrixOf(a);
  checkWidth(rows, rows.length, "multiply the matrices");
  if (exponent < 0) refuse(`raise a matrix to the power ${exponent}`, "it is negative");
  const mod = modularOf(modulus), bits = toBigint(exponent).toString(2);
  const base = rows.map((row) => rows.map((_, j) => mod.of(row[j])));
  if (bits === "0") return base.map((row, i) => row.map((_, j) => mod.of(i === j ? 1 : 0)));
  let power = base;
  for (const bit of bits.slice(1)) {
    power = multiply(power, power, mod);
    if (bit === "1") power = multiply(power, base, mod);
  }
  return power;
}

function multiply(a: Matrix, b: Matrix, mod: Modular): number[][] {
  const width = b[0]?.length ?? 0;
  const product = a.map(() => new Array<number>(width).fill(0));
  if (a.length * b.length * width <= FEW_PRODUCTS) addDirectly(product, a, b, mod);
  else addInTiles(product, a, b, mod);
  return product;
}

function addDirectly(product: number[][], a: Matrix, b: Matrix, mod: Modular): void {
  for (let i = 0; i < a.length; i++) {
    const sums = product[i];
    for (let k = 0; k < b.length; k++) {
      const factor = a[i][k], row = b[k];
      for (let j = 0; j < row.length; j++) sums[j] = mod.add(sums[j], mod.mul(factor, row[j]));
    }
  }
}

// Works through a band of `b` at a time, and two rows of `a`, each packed in the order it is read.
function addInTiles(product: number[][], a: Matrix, b: Matrix, mod: Modular): void {
  const width = b[0].length, most = Math.min(DEPTH, b.length);
  const left = new Float64Array(4 * most), right = new Float64Array((width + 1) * most);
  const spare = new Array<number>(width).fill(0);
  for (let start = 0; start < b.length; start += DEPTH) {
    const depth = Math.min(DEPTH, b.length - start);
    for (let k = 0; k < depth; k++) packAcross(right, 2 * k, depth, b[start + k], mod);
    for (let i = 0; i < a.length; i += 2) {
      packHalves(left, 0, depth, a[i], start, mod);
      packHalves(left, 2, depth, a[i + 1] ?? a[i], start, mod);
      addTiles(product[i], product[i + 1] ?? spare, left, right, depth, mod.modulus);
    }
  }
}

// Spreads a row over the packed pairs of columns, as residues of at most 2^30 in size.
function packAcross(
  right: Float64Array,
  at: number,
  depth: number,
  row: ArrayLike<Integer>,
  mod: Modular,
): void {
  const m = mod.modulus;
  for (let j = 0; j < row.length; j++) {
    const entry = mod.of(row[j]);
    right[at + (j & ~1) * depth + (j & 1)] = entry - (m >> 1 < entry ? m : 0);
  }
}

// Packs part of a row as the high and low halves of its residues, each at most 2^15 in size.
function packHalves(
  left: Float64Array,
  at: number,
  depth: number,
  row: ArrayLike<Integer>,
  start: number,
  mod: Modular,
): void {
  for (let k = 0; k < depth; k++) {
    const entry = mod.of(row[start + k]), low = entry << 16 >> 16;
    left[at + 4 * k] = entry - low >>> 16;
    left[at + 4 * k + 1] = low;
  }
}

// Adds to two rows of the product, a 2 × 2 tile at a time, whose eight sums stay in registers.
function addTiles(
  upper: number[],
  lower: number[],
  left: Float64Array,
  right: Float64Array,
  depth: number,
  m: number,
): void {
  const end = depth << 2;
  for (let j = 0, at = 0; j < upper.length; j += 2) {
    let high00 = 0, low00 = 0, high01 = 0, low01 = 0, high10 = 0, low10 = 0, high11 = 0, low11 = 0;
    for (let k = 0; k < end; k = k + 4 | 0, at = at + 2 | 0) {
      const y0 = right[at], y1 = right[at | 1];
      const high0 = left[k], low0 = left[k | 1], high1 = left[k | 2], low1 = left[k | 3];
      high00 += high0 * y0, low00 += low0 * y0, high01 += high0 * y1, low01 += low0 * y1;
      high10 += high1 * y0, low10 += low1 * y0, high11 += high1 * y1, low11 += low1 * y1;
    }
    upper[j] = join(high00, low00 + upper[j], m);
    lower[j] = join(high10, low10 + lower[j], m);
    if (j + 1 === upper.length) break;
    upper[j + 1] = join(high01, low01 + upper[j + 1], m);
    lower[j + 1] = join(high11, low11 + lower[j + 1], m);
  }
}

// The residue of `high * 2^16 + low`.
function join(high: number, low: number, m: number): number {
  return lift(balanced((high << 16) + (low | 0) | 0, (high * 65536 + low) / m, m), m);
}
