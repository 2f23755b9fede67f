import { checkNumber } from "../sequences/check_number.ts";
import { balanced, lift, type Modular } from "../math/modular.ts";
import { checkTerm } from "../sequences/totals.ts";
import { checkProduct, exactOrNaN, type LazyNodes } from "./nodes.ts";

/** The action that turns each element `x` into `mul * x + add`. */
export interface Affine {
  mul: number;
  add: number;
}

// The cells of a node. Sums have three, and extremes four.
const MUL = 0, ADD = 1, SUM = 2, LEAST = 2, GREATEST = 3;

/** Sums modulo `mod` under affine actions. A cell may hold its residue less the modulus. */
export class ModularSumNodes implements LazyNodes<number, Affine> {
  readonly identity = 0;
  readonly #cells: Int32Array;
  readonly #mod: Modular;
  readonly #modulus: number = 1;
  readonly #reciprocal: number = 0.5;

  constructor(count: number, mod: Modular) {
    this.#cells = new Int32Array(3 * count);
    this.#mod = mod;
    this.#modulus = mod.modulus;
    this.#reciprocal = 1 / mod.modulus;
  }

  read(node: number): number {
    return lift(this.#cells[3 * node + SUM], this.#modulus);
  }

  write(node: number, value: number): void {
    this.#cells[3 * node + SUM] = this.#mod.of(value);
  }

  combine(to: number, left: number, right: number): void {
    const cells = this.#cells, sum = cells[3 * left + SUM] + cells[3 * right + SUM];
    cells[3 * to + SUM] = balanced(sum | 0, sum * this.#reciprocal, this.#modulus);
  }

  writeAction(node: number, { mul, add }: Affine): void {
    const factor = this.#mod.of(mul), term = this.#mod.of(add);
    this.#cells[3 * node + MUL] = factor;
    this.#cells[3 * node + ADD] = term;
  }

  clearAction(node: number): void {
    this.#cells[3 * node + MUL] = 1;
    this.#cells[3 * node + ADD] = 0;
  }

  apply(node: number, from: number, length: number): void {
    const cells = this.#cells, reciprocal = this.#reciprocal, at = 3 * node + SUM;
    const mul = cells[3 * from + MUL], add = cells[3 * from + ADD], sum = cells[at];
    const low = Math.imul(mul, sum) + Math.imul(add, length) | 0;
    cells[at] = balanced(low, mul * reciprocal * sum + add * reciprocal * length, this.#modulus);
  }

  compose(node: number, from: number): void {
    const cells = this.#cells, m = this.#modulus, reciprocal = this.#reciprocal, at = 3 * node;
    const mul = cells[3 * from + MUL], add = cells[3 * from + ADD], share = mul * reciprocal;
    const oldMul = cells[at + MUL], oldAdd = cells[at + ADD];
    cells[at + MUL] = balanced(Math.imul(mul, oldMul), share * oldMul, m);
    cells[at + ADD] = balanced(
      Math.imul(mul, oldAdd) + add | 0,
      share * oldAdd + add * reciprocal,
      m,
    );
  }
}

/** Affine actions on plain numbers. A cell that would be inexact holds NaN instead. */
abstract class ExactNodes {
  protected readonly cells: Float64Array;
  readonly #stride: number = 0;

  constructor(count: number, stride: number) {
    this.cells = new Float64Array(count * (this.#stride = stride));
  }

  protected storeAction(node: number, mul: number, add: number): void {
    this.cells[node * this.#stride + MUL] = mul;
    this.cells[node * this.#stride + ADD] = add;
  }

  clearAction(node: number): void {
    this.storeAction(node, 1, 0);
  }

  compose(node: number, from: number): void {
    const cells = this.cells, at = node * this.#stride, source = from * this.#stride;
    const mul = cells[source + MUL];
    cells[at + MUL] = mulAdd(mul, cells[at + MUL], 0);
    cells[at + ADD] = mulAdd(mul, cells[at + ADD], cells[source + ADD]);
  }
}

/** Exact sums under affine actions. */
export class SumNodes extends ExactNodes implements LazyNodes<number, Affine> {
  readonly identity = 0;

  constructor(count: number) {
    super(count, 3);
  }

  read(node: number): number {
    return checkProduct(this.cells[3 * node + SUM]);
  }

  write(node: number, value: number): void {
    this.cells[3 * node + SUM] = checkTerm(value);
  }

  combine(to: number, left: number, right: number): void {
    const cells = this.cells;
    cells[3 * to + SUM] = exactOrNaN(cells[3 * left + SUM] + cells[3 * right + SUM]);
  }

  writeAction(node: number, { mul, add }: Affine): void {
    this.storeAction(node, checkTerm(mul), checkTerm(add));
  }

  apply(node: number, from: number, length: number): void {
    const cells = this.cells, at = 3 * node + SUM;
    cells[at] = mulAdd(cells[3 * from + MUL], cells[at], cells[3 * from + ADD] * length);
  }
}

/** Minimums or maximums under affine actions. Both are kept, as a negative factor swaps them. */
export class ExtremeNodes extends ExactNodes implements LazyNodes<number, Affine> {
  readonly identity: number;
  readonly #wanted: number = 0;

  constructor(count: number, greatest: boolean) {
    super(count, 4);
    this.identity = greatest ? -Infinity : Infinity;
    this.#wanted = greatest ? GREATEST : LEAST;
  }

  read(node: number): number {
    return checkProduct(this.cells[4 * node + this.#wanted]);
  }

  write(node: number, value: number): void {
    this.cells[4 * node + LEAST] = this.cells[4 * node + GREATEST] = checkExtreme(value);
    // Node 0 stands for no element, so it must be the identity of the other extreme too.
    if (node === 0) this.cells.set([Infinity, -Infinity], LEAST);
  }

  combine(to: number, left: number, right: number): void {
    const cells = this.cells, a = 4 * left, b = 4 * right;
    cells[4 * to + LEAST] = Math.min(cells[a + LEAST], cells[b + LEAST]);
    cells[4 * to + GREATEST] = Math.max(cells[a + GREATEST], cells[b + GREATEST]);
  }

  writeAction(node: number, { mul, add }: Affine): void {
    this.storeAction(node, checkTerm(mul), mul === 0 ? checkExtreme(add) : checkTerm(add));
  }

  apply(node: number, from: number): void {
    const cells = this.cells,
      at = 4 * node,
      mul = cells[4 * from + MUL],
      add = cells[4 * from + ADD];
    const least = cells[at + LEAST], greatest = cells[at + GREATEST], swap = +(mul < 0);
    cells[at + LEAST + swap] = mulAdd(mul, least, add);
    cells[at + GREATEST - swap] = mulAdd(mul, greatest, add);
  }
}

function checkExtreme(value: number): number {
  return Math.abs(checkNumber(value)) === Infinity ? value : checkTerm(value);
}

// `mul * x + add`, or NaN if that may have been rounded.
function mulAdd(mul: number, x: number, add: number): number {
  const product = mul * x;
  return Math.abs(product) + Math.abs(add) <= Number.MAX_SAFE_INTEGER
    ? product + add
    : rareMulAdd(mul, x, add);
}

// A factor of 0 forgets `x` even if it was lost, and infinities are never rounded.
function rareMulAdd(mul: number, x: number, add: number): number {
  const product = mul === 0 ? 0 : mul * x;
  if (Math.abs(x) === Infinity && mul !== 0 || Math.abs(add) === Infinity) return product + add;
  return exactOrNaN(exactOrNaN(product) + exactOrNaN(add));
}
