// The nodes of the presets. In a lazy tree, each keeps its affine action beside its product.

import { refuse } from "../internal/checks.ts";
import { cells as column, lengthened } from "../internal/slab.ts";
import { isWide, type Numeric, small, toTerm } from "../internal/wide.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import {
  ADD,
  addCells,
  addModestUnder,
  addRow,
  checkExact,
  decode,
  encode,
  MUL,
  mulAdd,
  shiftModestRow,
} from "./exact_cells.ts";
import { ModularSumNodes } from "./modular_nodes.ts";
import type { Affine } from "./monoid.ts";
import {
  type Allocate,
  copyNode,
  type LinkedNodes,
  repeatFirst,
  ROW_LEVEL,
  type RowNodes,
  SPARE_NODES,
} from "./nodes.ts";

/** The type of the least or the greatest of values of type `T`: a number, a bigint, or either. */
export type Extreme<T> = T extends bigint ? bigint : number;

/** A modulus in either form, or none. */
export type Modulus = Modular | number | undefined;

/** What may follow the elements of a tree of sums: a modulus, or `"bigint"`. */
export type SumKind = Modulus | "bigint";

type PresetNodes = LinkedNodes<Numeric, Affine<Numeric>> & RowNodes<Numeric, Affine<Numeric>>;

/** Sums: exact ones, or residues if `kind` is a modulus. */
export function sums(lazy: boolean, kind: SumKind): Allocate<PresetNodes> {
  return (count, values, items = 0) =>
    kind === undefined || kind === "bigint"
      ? new SumNodes(count, items, lazy, !!kind || isWide(values))
      : new ModularSumNodes(count, items, lazy, modularOf(kind));
}

/** Minimums where `sign` is 1, and maximums where it is -1. */
export function extremes(lazy: boolean, sign: 1 | -1, kind?: "bigint"): Allocate<PresetNodes> {
  if (kind !== undefined && kind !== "bigint") {
    refuse(`make a tree of the kind ${kind}`, 'only "bigint" may follow the elements');
  }
  return (count, values, items = 0) =>
    new ExtremeNodes(count, items, lazy, !!kind || isWide(values), sign);
}

// What exact sums and extremes share: their cells, and the actions in them.
class ExactNodes {
  commute = true;
  protected cells: Float64Array;
  protected readonly stride: number = 0;
  protected readonly wide: boolean;
  // The cell of the row's first element.
  protected readonly row: number = 0;

  constructor(count: number, items: number, stride: number, wide: boolean, identity: number) {
    const row = this.row = count * (this.stride = stride);
    const cells = this.cells = column(this.wide = wide, row + items);
    cells[0] = encode(wide, identity);
    if (stride > 1) cells[MUL] = small(wide, 1);
    repeatFirst(cells, stride, row);
    if (items > 0) cells.fill(cells[0], row);
  }

  changeRow(l: number, r: number, from: number): void {
    const cells = this.cells, action = from * this.stride, first = this.row + l, end = this.row + r;
    if (cells[action + MUL] === cells[ADD]) {
      for (let at = first; at < end; at++) cells[at] = cells[action + ADD];
    } else if (!this.isIdle(action)) {
      const shifts = this.wide && cells[action + MUL] === cells[MUL];
      let at = shifts ? shiftModestRow(cells as never, first, end, action + ADD) : first;
      for (; at < end; at++) mulAdd(cells, at, at, action, 1);
    }
  }

  // Node 0 keeps the action that does nothing, and so a one and a zero of the cells' own type.
  protected isIdle(at: number): boolean {
    const cells = this.cells;
    return cells[at + ADD] === cells[ADD] && cells[at + MUL] === cells[MUL];
  }

  protected storeAction(node: number, mul: Numeric, add: number): void {
    const { cells, wide } = this, at = node * this.stride;
    cells[at + MUL] = encode(wide, toTerm(wide, mul));
    cells[at + ADD] = add;
    if (cells[at + MUL] !== cells[MUL]) this.commute = false;
  }

  copy(to: number, from: number): void {
    copyNode(this.cells, this.stride, to, from);
  }

  grown(count: number): this {
    this.cells = lengthened(this.cells, count * this.stride);
    return this;
  }

  clearAction(node: number): void {
    const cells = this.cells, at = node * this.stride;
    cells[at + MUL] = cells[MUL];
    cells[at + ADD] = cells[ADD];
  }

  // Makes the action in the cells at `at` also do the one in those at `from`, afterwards.
  protected compose(at: number, from: number): void {
    const cells = this.cells;
    if (cells[from + MUL] === cells[ADD]) {
      cells[at + MUL] = cells[ADD];
      cells[at + ADD] = cells[from + ADD];
      return;
    }
    if (cells[from + MUL] !== cells[MUL]) mulAdd(cells, at + MUL, at + MUL, from, 0);
    mulAdd(cells, at + ADD, at + ADD, from, 1);
  }
}

class SumNodes extends ExactNodes implements PresetNodes {
  constructor(count: number, items: number, lazy: boolean, wide: boolean) {
    super(count, items, lazy ? 3 : 1, wide, 0);
  }

  read(node: number): number {
    return checkExact(this.wide, decode(this.cells[node * this.stride]));
  }

  write(node: number, value: Numeric): void {
    this.cells[node * this.stride] = encode(this.wide, toTerm(this.wide, value));
  }

  combine(to: number, left: number, right: number): void {
    const stride = this.stride;
    addCells(this.cells, to * stride, left * stride, right * stride);
  }

  writeAction(node: number, { mul, add }: Affine<Numeric>): void {
    this.storeAction(node, mul, encode(this.wide, toTerm(this.wide, add)));
  }

  receive(node: number, count: number, from: number, length: number, stale: number): void {
    if (this.isIdle(3 * from)) return;
    for (; count > 0; count--, node ^= 1) {
      if (node !== stale) mulAdd(this.cells, 3 * node, 3 * node, 3 * from, length);
      this.compose(3 * node, 3 * from);
    }
  }

  combineUnder(to: number, left: number, right: number, from: number, length: number): void {
    if (
      this.wide &&
      addModestUnder(this.cells as never, 3 * to, 3 * left, 3 * right, 3 * from, length)
    ) return;
    addCells(this.cells, 3 * to, 3 * left, 3 * right);
    mulAdd(this.cells, 3 * to, 3 * to, 3 * from, length);
  }

  writeItem(i: number, value: Numeric): void {
    this.cells[this.row + i] = encode(this.wide, toTerm(this.wide, value));
  }

  foldRow(to: number, l: number, r: number, from: number): void {
    addRow(this.cells, 3 * to, this.row + l, this.row + r);
    mulAdd(this.cells, 3 * to, 3 * to, 3 * from, r - l);
  }
}

// The cell of a node that follows its action.
const GREATEST = 3;

// Minimums; maximums are kept as the minimums of the negated elements. A negative factor turns the
// greatest element into the least, so once one has come, each node also keeps its greatest.
class ExtremeNodes extends ExactNodes implements PresetNodes {
  readonly #sign: number = 0;
  #bothEnds = false;
  // Until an action computes something, every number is the caller's own, however large.
  #computed = false;

  constructor(count: number, items: number, lazy: boolean, wide: boolean, sign: 1 | -1) {
    super(count, items, lazy ? 4 : 1, wide, Infinity);
    this.#sign = sign;
  }

  read(node: number): number {
    const cell = this.cells[node * this.stride];
    const value = typeof cell === "number" ? this.#sign * cell + 0 : this.#signed(decode(cell));
    return this.#computed ? checkExact(this.wide, value) : value;
  }

  write(node: number, value: Numeric): void {
    const cells = this.cells, at = node * this.stride;
    cells[at] = this.#signed(encode(this.wide, value));
    if (this.#bothEnds) cells[at + GREATEST] = cells[at];
  }

  combine(to: number, left: number, right: number): boolean {
    const { cells, stride } = this, at = Math.imul(to, stride), old = cells[at];
    const i = Math.imul(left, stride), j = Math.imul(right, stride);
    if (typeof old === "number") cells[at] = Math.min(cells[i], cells[j]);
    else cells[at] = cells[cells[j] < cells[i] ? j : i];
    if (this.#bothEnds) this.#keepGreater(at, i + GREATEST, j + GREATEST);
    return cells[at] === old;
  }

  writeAction(node: number, { mul, add }: Affine<Numeric>): void {
    const assigns = mul === 0 || mul === 0n, term = assigns ? add : toTerm(this.wide, add);
    this.storeAction(node, mul, this.#signed(encode(this.wide, term)));
    this.#computed ||= !assigns;
    if (!this.commute && !this.#bothEnds && mul < 0) this.#findGreatest();
  }

  receive(node: number, count: number, from: number, _: number, stale: number): void {
    if (this.isIdle(4 * from)) return;
    for (; count > 0; count--, node ^= 1) {
      if (node !== stale) mulAdd(this.cells, 4 * node, 4 * node, 4 * from, 1);
      if (this.#bothEnds) this.#changeGreatest(4 * node, 4 * from);
      this.compose(4 * node, 4 * from);
    }
  }

  combineUnder(to: number, left: number, right: number, from: number): void {
    const cells = this.cells;
    mulAdd(cells, 4 * to, lesser(cells, 4 * left, 4 * right), 4 * from, 1);
    if (this.#bothEnds) this.#greatestUnder(to, left, right, from);
  }

  writeItem(i: number, value: Numeric): void {
    this.cells[this.row + i] = this.#signed(encode(this.wide, value));
  }

  foldRow(to: number, l: number, r: number, from: number): void {
    const cells = this.cells, first = this.row + l, end = this.row + r;
    mulAdd(cells, 4 * to, leastIn(cells, first, end), 4 * from, 1);
    if (!this.#bothEnds) return;
    cells[4 * to + GREATEST] = cells[GREATEST];
    for (let at = first; at < end; at++) this.#keepGreater(4 * to, 4 * to + GREATEST, at);
    this.#changeGreatest(4 * to, 4 * from);
  }

  // `#findGreatest` cannot follow links, so a linked tree keeps both ends from the start.
  override grown(count: number): this {
    if (!this.#bothEnds) this.#findGreatest();
    return super.grown(count);
  }

  // Subtracting from zero gives no -0.
  #signed(value: number): number {
    return this.#sign < 0 ? (typeof value === "number" ? 0 : 0n as never) - value : value;
  }

  // Apart from `combineUnder`, which V8 inlines into a tree's loops only while it is this short.
  #greatestUnder(to: number, left: number, right: number, from: number): void {
    this.#keepGreater(4 * to, 4 * left + GREATEST, 4 * right + GREATEST);
    this.#changeGreatest(4 * to, 4 * from);
  }

  #keepGreater(to: number, i: number, j: number): void {
    const cells = this.cells, a = cells[i], b = cells[j];
    cells[to + GREATEST] = Number.isNaN(decode(a)) || a > b && !Number.isNaN(decode(b)) ? a : b;
  }

  #changeGreatest(at: number, from: number): void {
    const cells = this.cells, least = cells[at];
    mulAdd(cells, at + GREATEST, at + GREATEST, from, 1);
    if (!(cells[from + MUL] < 0)) return;
    cells[at] = cells[at + GREATEST];
    cells[at + GREATEST] = least;
  }

  // O(n), once.
  #findGreatest(): void {
    const cells = this.cells, leaves = (this.row / 4 - SPARE_NODES) / 2;
    const size = cells.length - this.row;
    this.#bothEnds = true;
    cells[GREATEST] = -cells[0];
    for (let leaf = leaves, l = 0; leaf < 2 * leaves; leaf++, l += 1 << ROW_LEVEL) {
      this.foldRow(leaf, Math.min(l, size), Math.min(l + (1 << ROW_LEVEL), size), leaf);
    }
    for (let node = leaves - 1; node > 0; node--) {
      this.combineUnder(node, 2 * node, 2 * node + 1, node);
    }
  }
}

// The one of two places that has the lesser cell, or a lost one, found without a branch.
function lesser(cells: Float64Array, i: number, j: number): number {
  const other = cells[j];
  return i ^ (i ^ j) & 0 - (+(other < cells[i]) | +(other !== other));
}

// The place of the least cell in `[first, end)`, or of a lost one; or else that of the identity.
function leastIn(cells: Float64Array, first: number, end: number): number {
  let best = 0;
  for (let at = first; at < end; at++) {
    const cell = cells[at];
    if (cell >= cells[best]) continue;
    if (cell !== cell) return at;
    best = at;
  }
  return best;
}
