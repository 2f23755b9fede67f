import { arrayLike, type Items } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import type { Integer } from "../internal/integers.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { addMultiple, residues } from "../modular/residues.ts";
import { checkedField, fieldOf, type Scalars } from "./fields.ts";
import { Reals } from "./reals.ts";
import { checkWidth, type Matrix, matrixOf, type Rows, transposed } from "./rows.ts";
import { Span } from "./span.ts";

/** All the solutions of a system of linear equations. */
export interface LinearSolutions<Kernel = number[][]> {
  /** One solution. */
  solution: number[];
  /** The number of independent equations. The solution is unique if this is its length. */
  rank: number;
  /** A basis of what can be added to the solution: a row for each unknown beyond the rank. */
  kernel(): Kernel;
}

/**
 * The determinant of a square matrix, modulo any integer in `[1, 2^31)`, or over `"real"` numbers.
 * It is 1 for no rows. O(n³), and O(n² log modulus) more if the modulus is not prime.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(determinant([[1, 2], [3, 4]], 998244353), 998244351);
 * assert.equal(determinant([[2, 3], [4, 5]], 12), 10);
 * assert.equal(determinant([[0.5, 2], [0, 3]], "real"), 1.5);
 * ```
 */
export function determinant(a: Rows, scalars: Scalars): number {
  const rows = matrixOf(a), n = rows.length;
  checkWidth(rows, n, "take the determinant");
  const field = fieldOf(scalars, rows);
  if (!field) return determinantByEuclid(rows, modularOf(scalars as number));
  const span = new Span(field, n, n);
  for (const row of rows) span.add(row);
  return span.rank === n ? span.determinant : 0;
}

// With no division, Euclid's algorithm on two rows clears an entry. The pivot only falls, so most
// rows take one step.
function determinantByEuclid(matrix: Matrix, mod: Modular): number {
  const n = matrix.length, m = mod.modulus, rows = matrix.map((row) => residues(row, mod, n));
  let product = mod.of(1);
  for (let i = 0; i < n && product !== 0; i++) {
    let tail = rows[i].subarray(i);
    for (let j = i + 1; j < n; j++) {
      while (rows[j][i] !== 0) {
        const row = rows[j], times = tail[0] && Math.floor(row[i] / tail[0]);
        if (times > 0) addMultiple(row, i, tail, m - times, m);
        if (row[i] === 0) break;
        rows[j] = rows[i], rows[i] = row, tail = row.subarray(i);
        product = mod.sub(0, product);
      }
    }
    product = mod.mul(product, tail[0]);
  }
  return product;
}

/**
 * The rank of an n × m matrix, modulo a prime below 2^31 or over `"real"` numbers. O(nm rank).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(matrixRank([[1, 2, 3], [2, 4, 1]], 5), 1);
 * assert.equal(matrixRank([[0.1, 0.2], [0.3, 0.6]], "real"), 1);
 * ```
 */
export function matrixRank(a: Rows, scalars: Scalars): number {
  const rows = matrixOf(a), width = rows[0]?.length ?? 0;
  checkWidth(rows, width, "take the rank");
  const span = new Span(checkedField(scalars, rows, "take the rank"), width, rows.length);
  for (const row of rows) span.add(row);
  return span.rank;
}

/**
 * The inverse of a square matrix, modulo a prime below 2^31 or over `"real"` numbers, or `undefined`
 * if it has none. O(n³).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(matrixInverse([[1, 2], [3, 4]], 7), [[5, 1], [5, 3]]);
 * assert.equal(matrixInverse([[1, 2], [2, 4]], "real"), undefined);
 * ```
 */
export function matrixInverse(a: Rows, scalars: Scalars): number[][] | undefined {
  const rows = matrixOf(a), n = rows.length;
  checkWidth(rows, n, "invert the matrix");
  const field = checkedField(scalars, rows, "invert the matrix"), span = new Span(field, n, n);
  for (const row of rows) span.add(row);
  if (span.rank < n) return undefined;
  const inverse = span.inverse();
  if (field instanceof Reals) {
    inverse.forEach((row, i) => field.refine(row, span, rows, row.map((_, j) => +(i === j))));
  }
  return inverse;
}

/**
 * Solves `a * x = b` for an n × m matrix, modulo a prime below 2^31 or over `"real"` numbers. It gives
 * `undefined` if nothing does. O(nm rank), and O(m² + nm rank) for the kernel.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(solveLinear([[2, 0], [1, 4]], [3, 2], "real")?.solution, [1.5, 0.125]);
 *
 * const { solution, rank, kernel } = solveLinear([[1, 2]], [3], 7)!;
 * assert.deepEqual([solution, rank, kernel()], [[3, 0], 1, [[5, 1]]]);
 * ```
 */
export function solveLinear(
  a: Rows,
  b: Items<Integer>,
  scalars: Scalars,
): LinearSolutions | undefined {
  const rows = matrixOf(a), target = arrayLike(b), width = rows[0]?.length ?? 0;
  const action = "solve the equations";
  checkWidth(rows, width, action);
  if (target.length !== rows.length) {
    refuse(action, `${rows.length} rows have ${target.length} right-hand sides`);
  }
  const columns = transposed(rows), field = checkedField(scalars, columns, action);
  const span = new Span(field, rows.length, width), bound: number[] = [], free: number[] = [];
  columns.forEach((column, j) => (span.add(column) ? bound : free).push(j));
  const spread = (amounts: number[]): number[] => {
    const values = new Array<number>(width).fill(0);
    amounts.forEach((amount, k) => values[bound[k]] = amount);
    return values;
  };
  const kernel = (): number[][] =>
    free.map((j) => {
      const values = spread(span.express(columns[j])!.map((amount) => field.negative(amount)));
      values[j] = 1;
      return values;
    });
  const amounts = span.express(target);
  if (!amounts) return undefined;
  if (field instanceof Reals) field.refine(amounts, span, bound.map((j) => columns[j]), target);
  return { solution: spread(amounts), rank: span.rank, kernel };
}
