import { checkNumber, checkTerm } from "../internal/checks.ts";
import { balanced, lift, type Modular } from "../modular/modular.ts";
import { checkProduct, exactOrNaN, type LazyNodes, SPARE_NODES } from "./nodes.ts";

/** The action that turns each element `x` into `mul * x + add`. */
export interface Affine {
  mul: number;
  add: number;
}

// The cells of a node. Sums have three, and extremes four.
const MUL = 0, ADD = 1, SUM = 2, LEAST = 2, MIRROR = 3;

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
    const cells = this.#cells, m = this.#modulus;
    cells[3 * to + SUM] = lift(cells[3 * left + SUM], m) - m + lift(cells[3 * right + SUM], m) | 0;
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

  combineUnder(to: number, left: number, right: number, from: number, length: number): void {
    const cells = this.#cells, reciprocal = this.#reciprocal;
    const mul = cells[3 * from + MUL], add = cells[3 * from + ADD];
    const sum = cells[3 * left + SUM] + cells[3 * right + SUM];
    cells[3 * to + SUM] = balanced(
      Math.imul(mul, sum) + Math.imul(add, length) | 0,
      mul * reciprocal * sum + add * reciprocal * length,
      this.#modulus,
    );
  }

  receive(first: number, end: number, from: number, length: number): void {
    const cells = this.#cells, m = this.#modulus;
    const mul = cells[3 * from + MUL], add = cells[3 * from + ADD], gain = Math.imul(add, length);
    const mulShare = mul * this.#reciprocal, addShare = add * this.#reciprocal;
    for (let at = 3 * first; at < 3 * end; at += 3) {
      const a = cells[at + MUL], b = cells[at + ADD], sum = cells[at + SUM];
      cells[at + MUL] = balanced(Math.imul(mul, a), mulShare * a, m);
      cells[at + ADD] = balanced(Math.imul(mul, b) + add | 0, mulShare * b + addShare, m);
      cells[at + SUM] = balanced(
        Math.imul(mul, sum) + gain | 0,
        mulShare * sum + addShare * length,
        m,
      );
    }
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

  // Makes the action of the node whose cells start at `at` also do `mul * x + add`, afterwards.
  protected compose(at: number, mul: number, add: number): void {
    const cells = this.cells;
    if (mul !== 1) cells[at + MUL] = mulAdd(mul, cells[at + MUL], 0);
    cells[at + ADD] = mulAdd(mul, cells[at + ADD], add);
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

  combineUnder(to: number, left: number, right: number, from: number, length: number): void {
    const cells = this.cells, sum = exactOrNaN(cells[3 * left + SUM] + cells[3 * right + SUM]);
    cells[3 * to + SUM] = mulAdd(cells[3 * from + MUL], sum, cells[3 * from + ADD] * length);
  }

  receive(first: number, end: number, from: number, length: number): void {
    const cells = this.cells, mul = cells[3 * from + MUL], add = cells[3 * from + ADD];
    for (let at = 3 * first; at < 3 * end; at += 3) {
      cells[at + SUM] = mulAdd(mul, cells[at + SUM], add * length);
      this.compose(at, mul, add);
    }
  }
}

/**
 * Minimums under affine actions; maximums are kept as the minimums of the negated elements. A
 * negative factor turns the greatest element into the least, so once one has come, each node also
 * keeps its greatest, negated.
 */
export class ExtremeNodes extends ExactNodes implements LazyNodes<number, Affine> {
  readonly identity: number;
  readonly #sign: number = 0;
  #mirrored = false;

  /** `sign` is 1 for minimums, and -1 for maximums. */
  constructor(count: number, sign: 1 | -1) {
    super(count, 4);
    this.identity = sign * Infinity;
    this.#sign = sign;
  }

  read(node: number): number {
    return checkProduct(this.#sign * this.cells[4 * node + LEAST] + 0);
  }

  write(node: number, value: number): void {
    const least = this.cells[4 * node + LEAST] = this.#sign * checkExtreme(value);
    // Node 0 stands for no element, so it is the identity of both extremes.
    this.cells[4 * node + MIRROR] = node === 0 ? least : -least;
  }

  combine(to: number, left: number, right: number): void {
    const cells = this.cells, a = 4 * left, b = 4 * right;
    cells[4 * to + LEAST] = lesser(cells, a + LEAST, b + LEAST);
    if (this.#mirrored) cells[4 * to + MIRROR] = lesser(cells, a + MIRROR, b + MIRROR);
  }

  writeAction(node: number, { mul, add }: Affine): void {
    const term = checkTerm(mul) === 0 ? checkExtreme(add) : checkTerm(add);
    this.storeAction(node, mul, this.#sign * term);
    if (mul < 0 && !this.#mirrored) this.#mirror();
  }

  combineUnder(to: number, left: number, right: number, from: number): void {
    const cells = this.cells, mul = cells[4 * from + MUL], add = cells[4 * from + ADD];
    if (this.#mirrored) {
      this.combine(to, left, right);
      this.#applyToBoth(4 * to, mul, add);
    } else {
      cells[4 * to + LEAST] = mulAdd(mul, lesser(cells, 4 * left + LEAST, 4 * right + LEAST), add);
    }
  }

  receive(first: number, end: number, from: number): void {
    const cells = this.cells, mul = cells[4 * from + MUL], add = cells[4 * from + ADD];
    for (let at = 4 * first; at < 4 * end; at += 4) {
      if (this.#mirrored) this.#applyToBoth(at, mul, add);
      else cells[at + LEAST] = mulAdd(mul, cells[at + LEAST], add);
      this.compose(at, mul, add);
    }
  }

  #applyToBoth(at: number, mul: number, add: number): void {
    const cells = this.cells, swap = +(mul < 0), size = Math.abs(mul);
    const least = cells[at + LEAST + swap], mirror = cells[at + MIRROR - swap];
    cells[at + LEAST] = mulAdd(size, least, add);
    cells[at + MIRROR] = mulAdd(size, mirror, -add);
  }

  // O(n), once.
  #mirror(): void {
    const cells = this.cells, leaves = (cells.length / 4 - SPARE_NODES) / 2;
    this.#mirrored = true;
    for (let at = 4 * leaves; at < 8 * leaves; at += 4) cells[at + MIRROR] = -cells[at + LEAST];
    for (let node = leaves - 1; node > 0; node--) {
      this.combineUnder(node, 2 * node, 2 * node + 1, node);
    }
  }
}

// The lesser of two cells, or NaN if either is, without a branch.
function lesser(cells: Float64Array, i: number, j: number): number {
  const other = cells[j];
  return cells[i ^ (i ^ j) & 0 - (+(other < cells[i]) | +(other !== other))];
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
