import { type KeySearch, PAGE } from "./b_tree.ts";
import { type KeyKind, kindWith } from "./key_kinds.ts";
import {
  checkOrdered,
  checkPresent,
  type Comparator,
  compared,
  orderedCopy,
} from "../internal/comparator.ts";

/** How the items of a sorted container stand as the keys of its tree. */
export interface KeyOrder<T> extends KeySearch<T> {
  readonly kind: KeyKind;
  /** Whether `item` can be given a key. It may throw if no order takes it. */
  holds(item: T): boolean;
  /** Whether the item behind `key`, which does not precede `item`, ties with it. */
  ties(key: number, item: T): boolean;
  /** Makes a key for an item that is being added. */
  keep(item: T): number;
  /** The item behind `key`. */
  item(key: number): T;
}

/** Numbers, or 64-bit bigints, in ascending order. Each is its own key. A probe may be either. */
export class NumberOrder implements KeyOrder<number> {
  constructor(readonly kind: KeyKind) {}

  holds(item: number): boolean {
    return kindWith(this.kind, item) === this.kind;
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

/** Any items in the order of a comparator. Each is its own key. */
export class ComparatorOrder<T> implements KeyOrder<T> {
  readonly kind = "any";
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
    const compare = this.#compare;
    while (from < to) {
      const middle = from + to >> 1, item = keys[middle] as T;
      const sign = compared(compare, after ? probe : item, after ? item : probe);
      if (sign < 0 === after) to = middle;
      else from = middle + 1;
    }
    return from;
  }

  ties(key: number, item: T): boolean {
    return compared(this.#compare, item, key as T) >= 0;
  }

  keep(item: T): number {
    return (this.#natural ? orderedCopy(item) : item) as number;
  }

  item(key: number): T {
    return this.#natural ? orderedCopy(key as T) : key as T;
  }
}
