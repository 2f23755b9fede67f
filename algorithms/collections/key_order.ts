import { refuse } from "../internal/checks.ts";
import { type KeySearch, PAGE } from "./b_tree.ts";
import { type Comparator, comparatorSite, precedes } from "../internal/comparator.ts";
import { Pool } from "../internal/pool.ts";

/** How the items of a sorted container stand as the numeric keys of its tree. */
export interface KeyOrder<T> extends KeySearch<T> {
  /** Whether the item behind `key`, which does not precede `item`, ties with it. */
  ties(key: number, item: T): boolean;
  /** Makes a key for an item that is being added. */
  keep(item: T): number;
  /** Lets go of a key that has been removed. */
  release(key: number): void;
  /** The item behind `key`. */
  item(key: number): T;
}

/** Numbers in ascending order. Each is its own key. */
export class NumberOrder implements KeyOrder<number> {
  search(keys: Float64Array, from: number, to: number, probe: number, after: boolean): number {
    checkNumberKey(probe);
    if (keys.length < PAGE) return from + countPassed(keys, from, to, 1, probe, after);
    // The first round touches each cache line of the page, so that their misses overlap.
    from += 8 * countPassed(keys, from + 7, from + PAGE - 1, 8, probe, after);
    return Math.min(from + countPassed(keys, from, from + 7, 1, probe, after), to);
  }

  ties(key: number, item: number): boolean {
    return key === item;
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

/** Returns `item`, or throws if it cannot be ordered without a comparator. */
export function checkNumberKey(item: unknown): number {
  if (typeof item !== "number" || item !== item) refuseKey(item);
  return item;
}

function refuseKey(item: unknown): never {
  refuse(`order the ${typeof item} ${String(item)}`, "without a comparator, keys must be numbers");
}

/** Any items in the order of a comparator. The key of each is its place in a pool. */
export class ComparatorOrder<T> implements KeyOrder<T> {
  readonly #pool = new Pool<T>();
  readonly #compare: Comparator<T>;
  readonly #site: number = 0;

  constructor(compare: Comparator<T>) {
    this.#site = comparatorSite(compare);
    this.#compare = compare;
  }

  search(keys: Float64Array, from: number, to: number, probe: T, after: boolean): number {
    const items = this.#pool.items, site = this.#site, compare = this.#compare;
    while (from < to) {
      const middle = from + to >> 1, item = items[keys[middle] | 0];
      if (precedes(site, compare, after ? probe : item, after ? item : probe) === +after) {
        to = middle;
      } else from = middle + 1;
    }
    return from;
  }

  ties(key: number, item: T): boolean {
    return !precedes(this.#site, this.#compare, item, this.item(key));
  }

  keep(item: T): number {
    return this.#pool.add(item);
  }

  release(key: number): void {
    this.#pool.release(key | 0);
  }

  item(key: number): T {
    return this.#pool.items[key | 0];
  }
}
