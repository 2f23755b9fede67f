import { type KeySearch, PAGE } from "./b_tree.ts";
import { isCell } from "./columns.ts";
import {
  checkOrdered,
  checkPresent,
  type Comparator,
  compared,
  orderedCopy,
} from "../internal/comparator.ts";
import { Pool } from "../internal/pool.ts";

/** How the items of a sorted container stand as the numeric keys of its tree. */
export interface KeyOrder<T> extends KeySearch<T> {
  /** Whether the tree's keys are 64-bit integers. */
  readonly wide: boolean;
  /** Whether `item` can be given a key. It may throw if no order takes it. */
  holds(item: T): boolean;
  /** Whether the item behind `key`, which does not precede `item`, ties with it. */
  ties(key: number, item: T): boolean;
  /** Makes a key for an item that is being added. */
  keep(item: T): number;
  /** Lets go of a key that has been removed. */
  release(key: number): void;
  /** The item behind `key`. */
  item(key: number): T;
}

/** Numbers, or 64-bit bigints, in ascending order. Each is its own key. A probe may be either. */
export class NumberOrder implements KeyOrder<number> {
  constructor(readonly wide: boolean) {}

  holds(item: number): boolean {
    return isCell(this.wide, item);
  }

  search(keys: Float64Array, from: number, to: number, probe: number, after: boolean): number {
    if (keys.length < PAGE) return from + countPassed(keys, from, to, 1, probe, after);
    // The first round touches each cache line of the page, so that their misses overlap.
    from += 8 * countPassed(keys, from + 7, from + PAGE - 1, 8, probe, after);
    return Math.min(from + countPassed(keys, from, from + 7, 1, probe, after), to);
  }

  ties(key: number, item: number): boolean {
    return key <= item;
  }

  keep(item: number): number {
    return item;
  }

  release(): void {}

  item(key: number): number {
    return key;
  }
}

// How many of every `step`-th key in `[from, to)` go before `probe`. No branch depends on a key.
function countPassed(
  keys: Float64Array,
  from: number,
  to: number,
  step: number,
  probe: number,
  after: boolean,
): number {
  let count = 0;
  if (after) { for (let i = from; i < to; i += step) count += +(keys[i] <= probe) | 0; }
  else for (let i = from; i < to; i += step) count += +(keys[i] < probe) | 0;
  return count;
}

/** Any items in the order of a comparator. The key of each is its place in a pool. */
export class ComparatorOrder<T> implements KeyOrder<T> {
  readonly wide = false;
  readonly #pool = new Pool<T>();
  readonly #compare: Comparator<T>;
  readonly #natural: boolean;

  /** In a `natural` order items are values, so a tuple is copied on its way in and out. */
  constructor(compare: Comparator<T>, natural: boolean) {
    this.#compare = compare;
    this.#natural = natural;
  }

  holds(item: T): boolean {
    if (this.#natural) checkOrdered(item);
    else checkPresent(item);
    return true;
  }

  search(keys: Float64Array, from: number, to: number, probe: T, after: boolean): number {
    const items = this.#pool.items, compare = this.#compare;
    while (from < to) {
      const middle = from + to >> 1, item = items[keys[middle] | 0];
      const sign = compared(compare, after ? probe : item, after ? item : probe);
      if (sign < 0 === after) to = middle;
      else from = middle + 1;
    }
    return from;
  }

  ties(key: number, item: T): boolean {
    return compared(this.#compare, item, this.#pool.items[key | 0]) >= 0;
  }

  keep(item: T): number {
    return this.#pool.add(this.#natural ? orderedCopy(item) : item);
  }

  release(key: number): void {
    this.#pool.release(key | 0);
  }

  item(key: number): T {
    const item = this.#pool.items[key | 0];
    return this.#natural ? orderedCopy(item) : item;
  }
}
