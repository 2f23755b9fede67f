import { refuse } from "../internal/checks.ts";
import { type Integer, toBigint } from "../internal/integers.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { powerFactors } from "./frobenius.ts";
import { primeFieldOf } from "./prime_field.ts";
import { checkWidth, type Matrix, matrixOf, type Rows } from "./rows.ts";
import { strassenProduct } from "./strassen.ts";

// Up to this many multiplications, packing the factors costs more than it saves.
const FEW_PRODUCTS = 700;

// From this many rows, and this many binary digits of the exponent, the Frobenius form is the faster.
const MANY_ROWS = 5, MANY_BITS = 14;

/**
 * The product of an n × m matrix and an m × k matrix, modulo any integer in `[1, 2^31)`. O(nmk), and
 * O(n^2.81) for large square ones.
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

/**
 * A square matrix to a power of at least 0, modulo any integer in `[1, 2^31)`. O(n³ log exponent), and
 * an expected O(n³ + n² log exponent) modulo a large prime.
 */
export function matrixPower(a: Rows, exponent: Integer, modulus: Modular | number): number[][] {
  const rows = matrixOf(a);
  checkWidth(rows, rows.length, "multiply the matrices");
  if (exponent < 0) refuse(`raise a matrix to the power ${exponent}`, "it is negative");
  const mod = modularOf(modulus), bits = toBigint(exponent).toString(2);
  const base = rows.map((row) => rows.map((_, j) => mod.of(row[j])));
  if (bits === "0") return base.map((row, i) => row.map((_, j) => mod.of(i === j ? 1 : 0)));
  const field = rows.length >= MANY_ROWS && bits.length >= MANY_BITS && primeFieldOf(mod);
  const factors = field && powerFactors(base, bits, field);
  if (factors) return multiply(...factors, mod);
  let power = base;
  for (const bit of bits.slice(1)) {
    power = multiply(power, power, mod);
    if (bit === "1") power = multiply(power, base, mod);
  }
  return power;
}

function multiply(a: Matrix, b: Matrix, mod: Modular): number[][] {
  const width = b[0]?.length ?? 0;
  if (a.length * b.length * width > FEW_PRODUCTS) return strassenProduct(a, b, mod);
  const product = a.map(() => new Array<number>(width).fill(0));
  for (let i = 0; i < a.length; i++) {
    const sums = product[i];
    for (let k = 0; k < b.length; k++) {
      const factor = a[i][k], row = b[k];
      for (let j = 0; j < width; j++) sums[j] = mod.add(sums[j], mod.mul(factor, row[j]));
    }
  }
  return product;
}
