import { checkArity, checkOptions } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { like } from "../internal/integers.ts";
import { cells, int32s } from "../internal/slab.ts";
import { type Numeric, small, toTerm, type Widened } from "../internal/wide.ts";
import { Modular, modularOf } from "../modular/modular.ts";
import { slabOrder } from "../sequences/sort.ts";
import { checkRectangle } from "./rectangles.ts";

/**
 * Sums over a grid of any size, offline: record additions and questions in any order, then take the
 * `answers`. A question sees the additions before it. A rectangle is the cells `[x1, x2) × [y1, y2)`.
 * n calls cost O(n log n) if the additions come first, and O(n log² n) at worst.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const grid = new RectangleSums();
 * grid.add(5, 1e9, 7);
 * grid.askSum(0, 0, 10, 2e9);
 * grid.addRectangle(0, 0, 3, 3, 2);
 * grid.askSum(1, 1, 10, 2e9);
 * grid.ask(2, 2);
 * assert.deepEqual(grid.answers(), [7, 15, 2]);
 * ```
 */
export class RectangleSums<T extends Numeric = number> {
  readonly #additions = new Calls();
  readonly #questions = new Calls();
  readonly #weights: number[] = [];
  readonly #mod: Modular | undefined;
  readonly #wide: boolean = false;
  // Even while additions come, and odd while questions do.
  #time = 0;

  /** Starts with every cell 0. `kind` is a modulus, or `{ zero: 0n }` for 64-bit bigints. */
  constructor(kind?: number | Modular | { zero: T }) {
    if (typeof kind === "object" && !(kind instanceof Modular)) {
      checkOptions(kind, "zero");
      this.#wide = typeof kind.zero === "bigint";
    } else if (kind !== undefined) this.#mod = modularOf(kind);
  }

  /** Adds `weight` to the cell `(x, y)`. */
  add(x: number, y: number, weight: Numeric): void {
    checkArity(arguments.length, 3);
    this.addRectangle(x, y, x + 1, y + 1, weight);
  }

  /** Adds `weight` to each cell of a rectangle. */
  addRectangle(x1: number, y1: number, x2: number, y2: number, weight: Numeric): void {
    if (typeof weight === "bigint" && !this.#mod && !this.#wide) refuseWide(`use ${weight}n`);
    const term = this.#mod ? this.#mod.of(weight) : toTerm(this.#wide, weight);
    this.#additions.record(x1, y1, x2, y2, this.#time += this.#time & 1);
    this.#weights.push(term);
  }

  /** Asks for the cell `(x, y)`, and returns the index of the answer. */
  ask(x: number, y: number): number {
    checkArity(arguments.length, 2);
    return this.askSum(x, y, x + 1, y + 1);
  }

  /** Asks for the sum over a rectangle, and returns the index of the answer. */
  askSum(x1: number, y1: number, x2: number, y2: number): number {
    return this.#questions.record(x1, y1, x2, y2, this.#time |= 1);
  }

  /**
   * The answers to all the questions, in order. With no modulus they are exact: it throws if the
   * weights, were they all positive, could make one pass 2^53 - 1, or 64 bits for bigints.
   */
  answers(): Widened<T>[] {
    const additions = this.#additions, questions = this.#questions, mod = this.#mod;
    const areas = !additions.single && !questions.single;
    // Terms of area are far larger than the answers. In 64 bits they wrap, which does no harm.
    const wraps = !mod && (this.#wide || areas);
    if (mod && additions.count > 2 ** 21) refuse("sum the additions", "the most is 2^21");
    if (!mod) this.#checkMass();
    const weights = cells(wraps, this.#weights.length);
    for (let i = 0; i < weights.length; i++) {
      const weight = this.#weights[i];
      if (wraps && !this.#wide && !Number.isInteger(weight)) {
        refuse(`use the weight ${weight}`, "sums of rectangles over rectangles need integers");
      }
      weights[i] = small(wraps, weight);
    }
    const totals = new Sweep(additions, questions, weights, areas, mod).run(this.#time);
    const zero = small(this.#wide, 0), answers = [];
    for (const total of totals) answers.push(mod ? mod.of(total) : like(zero, total));
    return answers as Widened<T>[];
  }

  #checkMass(): void {
    const additions = this.#additions, questions = this.#questions;
    let largest = 1, mass = 0;
    for (let i = 0; i < questions.count; i++) largest = Math.max(largest, questions.area(i));
    for (let i = 0; i < additions.count; i++) {
      mass += Math.abs(Number(this.#weights[i])) * Math.min(additions.area(i) || 1, largest);
    }
    if (!this.#wide && mass > Number.MAX_SAFE_INTEGER) refuseWide("keep the sums exact");
    if (mass > 9.2e18) refuse("keep the sums exact", "they may not fit in 64 bits");
  }
}

function refuseWide(action: string): never {
  refuse(action, "for bigints, make it as new RectangleSums({ zero: 0n })");
}

const X = 0, Y = 2, WHEN = 4, STRIDE = 5;

// Rectangles and their times. The i-th has the sides 2i and 2i + 1 on each axis.
class Calls {
  readonly #cells: number[] = [];
  count = 0;
  /** Whether each is one cell. */
  single = true;

  record(x1: number, y1: number, x2: number, y2: number, time: number): number {
    checkRectangle(x1, y1, x2, y2);
    this.#cells.push(x1, x2, y1, y2, time);
    this.single &&= x2 - x1 === 1 && y2 - y1 === 1;
    return this.count++;
  }

  at(axis: number, side: number): number {
    return this.#cells[STRIDE * (side >> 1) + axis + (side & 1)];
  }

  time(i: number): number {
    return this.#cells[STRIDE * i + WHEN];
  }

  area(i: number): number {
    const cells = this.#cells, at = STRIDE * i;
    return (cells[at + X + 1] - cells[at + X]) * (cells[at + Y + 1] - cells[at + Y]);
  }
}

// An event is a vertical side of a rectangle: its time, its index, and the places of its two ends.
const TIME = 0, SIDE = 1, BOTTOM = 2, TOP = 3;

// A rectangle is four corners with signs, and a corner of a question gets the corners of additions
// that are left of it and below it. Where all additions or all questions are cells, one corner stands
// for each cell. Otherwise a pair of corners counts (X - x)(Y - y) times, which takes four sums.
class Sweep {
  readonly #additions: Calls;
  readonly #questions: Calls;
  readonly #weights: Float64Array;
  readonly #areas: boolean;
  readonly #mod: Modular | undefined;
  readonly #wide: boolean;
  readonly #events: Int32Array;
  #spare: Int32Array | undefined;
  // A Fenwick tree over y, from 1, of one sum a place or of four. Place 0 gathers a prefix.
  readonly #tree: Float64Array;
  readonly #places: number = 0;
  readonly #totals: Float64Array;

  constructor(
    additions: Calls,
    questions: Calls,
    weights: Float64Array,
    areas: boolean,
    mod: Modular | undefined,
  ) {
    this.#additions = additions;
    this.#questions = questions;
    this.#weights = weights;
    this.#areas = areas;
    this.#mod = mod;
    const wide = this.#wide = !(weights instanceof Float64Array);
    // Questions come first, so that a stable sort puts them before the additions that tie with them.
    const askStep = questions.single && !additions.single ? 2 : 1,
      addStep = additions.single ? 2 : 1;
    const asked = 2 * questions.count / askStep, count = asked + 2 * additions.count / addStep;
    const keys = cells(false, count), places = int32s(count);
    const sideOf = (i: number) => i < asked ? askStep * i + askStep - 1 : addStep * (i - asked);
    for (let i = 0; i < count; i++) keys[i] = (i < asked ? questions : additions).at(Y, sideOf(i));
    const byY = slabOrder(keys);
    for (let i = 0; i < count; i++) keys[i] = (i < asked ? questions : additions).at(X, sideOf(i));
    const byX = slabOrder(keys);
    // Additions with no question between them in y share a place.
    let place = 0;
    for (let k = 0; k < count; k++) {
      if (byY[k] >= asked && (k === 0 || byY[k - 1] < asked)) place++;
      places[byY[k]] = place;
    }
    const events = this.#events = int32s(4 * count);
    for (let k = 0; k < count; k++) {
      const i = byX[k], side = sideOf(i), asks = i < asked, first = i - (side & 1);
      const whole = (asks ? askStep : addStep) === 1;
      events[4 * k + TIME] = (asks ? questions : additions).time(side >> 1);
      events[4 * k + SIDE] = side;
      events[4 * k + BOTTOM] = whole ? places[first] : asks ? 0 : places[i];
      events[4 * k + TOP] = whole ? places[first + 1] : asks ? places[i] : place + 1;
    }
    this.#places = place;
    this.#tree = cells(wide, (place + 1) * (areas ? 4 : 1));
    this.#totals = cells(wide, questions.count);
  }

  run(latest: number): Float64Array {
    this.#solve(0, this.#events.length, 31 - Math.clz32(latest | 1));
    return this.#totals;
  }

  // The times of these events agree above `bit`. The additions without it reach the questions with it.
  #solve(start: number, end: number, bit: number): void {
    const events = this.#events, mask = 1 << bit | 1;
    if (end - start <= 4) return;
    for (let at = start; at < end; at += 4) {
      const role = events[at + TIME] & mask;
      if (role === 0) this.#add(at);
      else if (role === mask) this.#ask(at);
    }
    this.#clear(start, end, mask);
    if (bit === 0) return;
    const spare = this.#spare ??= int32s(events.length);
    let early = start, late = 0;
    for (let at = start; at < end; at += 4) {
      const isLate = events[at + TIME] >> bit & 1;
      for (let i = 0; i < 4; i++) spare[late + i] = events[early + i] = events[at + i];
      late += 4 * isLate;
      early += 4 - 4 * isLate;
    }
    for (let i = 0; i < late; i++) events[early + i] = spare[i];
    this.#solve(start, early, bit - 1);
    this.#solve(early, end, bit - 1);
  }

  #clear(start: number, end: number, mask: number): void {
    const events = this.#events, tree = this.#tree, zero = small(this.#wide, 0);
    const lanes = this.#areas ? 4 : 1, places = this.#places;
    if (8 * (end - start) > places) return void tree.fill(zero);
    for (let at = start; at < end; at += 4) {
      if ((events[at + TIME] & mask) !== 0) continue;
      for (let link = at + BOTTOM; link <= at + TOP; link++) {
        for (let i = events[link]; i <= places; i += i & -i) {
          for (let lane = 0; lane < lanes; lane++) tree[lanes * i + lane] = zero;
        }
      }
    }
  }

  #add(at: number): void {
    const events = this.#events, tree = this.#tree, places = this.#places, side = events[at + SIDE];
    const weight = side & 1 ? -this.#weights[side >> 1] : this.#weights[side >> 1];
    let i = events[at + BOTTOM], j = events[at + TOP];
    if (this.#areas) {
      const calls = this.#additions, x = calls.at(X, side);
      this.#addCorner(i, weight, x, calls.at(Y, side & ~1));
      return this.#addCorner(j, -weight, x, calls.at(Y, side | 1));
    }
    // The two walks cancel from where they meet.
    for (; i < j && i <= places; i += i & -i) tree[i] += weight;
    for (; j < i && j <= places; j += j & -j) tree[j] -= weight;
  }

  #ask(at: number): void {
    const events = this.#events, tree = this.#tree, side = events[at + SIDE];
    let i = events[at + BOTTOM], j = events[at + TOP], sum = small(this.#wide, 0);
    if (this.#areas) {
      const calls = this.#questions, x = calls.at(X, side);
      sum = this.#askCorner(j, x, calls.at(Y, side | 1)) -
        this.#askCorner(i, x, calls.at(Y, side & ~1));
    } else {
      for (; j > i; j &= j - 1) sum += tree[j];
      for (; i > j; i &= i - 1) sum -= tree[i];
    }
    this.#totals[side >> 1] += side & 1 ? sum : -sum;
  }

  #addCorner(place: number, weight: number, x: number, y: number): void {
    const tree = this.#tree, byX = this.#times(weight, x), byY = this.#times(weight, y);
    const byBoth = this.#times(byX, y);
    for (let i = place; i <= this.#places; i += i & -i) {
      tree[4 * i] += weight;
      tree[4 * i + 1] += byX;
      tree[4 * i + 2] += byY;
      tree[4 * i + 3] += byBoth;
    }
  }

  #askCorner(place: number, x: number, y: number): number {
    const tree = this.#tree;
    tree[0] =
      tree[1] =
      tree[2] =
      tree[3] =
        small(this.#wide, 0);
    for (let i = place; i > 0; i &= i - 1) {
      for (let lane = 0; lane < 4; lane++) tree[lane] += tree[4 * i + lane];
    }
    const slope = this.#times(tree[0], x) - this.#times(tree[1], 1);
    return this.#times(slope, y) - this.#times(tree[2], x) + this.#times(tree[3], 1);
  }

  #times(value: number, factor: number): number {
    const mod = this.#mod;
    if (mod) return mod.mul(mod.of(value), mod.of(factor));
    return BigInt.asIntN(64, (value as unknown as bigint) * BigInt(factor)) as never;
  }
}
