import { checkIndex, refuse } from "../internal/checks.ts";
import { sort } from "../sequences/sort.ts";
import { BTree } from "./b_tree.ts";
import type { Comparator } from "../internal/comparator.ts";
import { checkNumberKey, ComparatorOrder, type KeyOrder, NumberOrder } from "./key_order.ts";

/**
 * What the sorted set, multiset and map have in common. Keys are any numbers but NaN, in ascending
 * order, or any type in the order of a comparator. Each method is O(log n), where n counts the
 * insertions so far. Adding or deleting a key during an iteration makes the iteration throw.
 */
export abstract class SortedKeys<K> {
  protected readonly tree: BTree;
  readonly #order: KeyOrder<K>;

  protected constructor(compare: Comparator<K> | undefined, linked: boolean) {
    this.tree = new BTree(linked);
    this.#order = compare === undefined
      ? new NumberOrder() as KeyOrder<unknown> as KeyOrder<K>
      : new ComparatorOrder(compare);
  }

  /** The number of keys. O(1). */
  get size(): number {
    return this.tree.size;
  }

  /** Whether `key` is present. */
  has(key: K): boolean {
    const tree = this.tree;
    this.seek(key, false);
    return tree.onEntry && this.#order.ties(tree.key, key);
  }

  /** Removes `key`, only once from a multiset, and returns whether it was present. */
  delete(key: K): boolean {
    if (!this.has(key)) return false;
    this.removeHere();
    return true;
  }

  /** The number of keys less than `key`. */
  rank(key: K): number {
    this.seek(key, false);
    return this.tree.rank();
  }

  /** The number of keys less than or equal to `key`. */
  rankAfter(key: K): number {
    this.seek(key, true);
    return this.tree.rank();
  }

  /** The key that has `k` keys before it. It throws unless `0 <= k < size`. */
  kth(k: number): K {
    checkIndex(k, this.tree.size);
    this.tree.seekRank(k);
    return this.keyHere();
  }

  /** The least key. It throws if there is none. */
  min(): K {
    if (this.tree.size === 0) refuseEmpty();
    this.tree.seekRank(0);
    return this.keyHere();
  }

  /** The greatest key. It throws if there is none. */
  max(): K {
    if (this.tree.size === 0) refuseEmpty();
    this.tree.seekLast();
    return this.keyHere();
  }

  /** The greatest key less than `key`, if there is one. */
  lower(key: K): K | undefined {
    this.seek(key, false);
    return this.tree.stepBack() ? this.keyHere() : undefined;
  }

  /** The greatest key less than or equal to `key`, if there is one. */
  floor(key: K): K | undefined {
    this.seek(key, true);
    return this.tree.stepBack() ? this.keyHere() : undefined;
  }

  /** The least key greater than or equal to `key`, if there is one. */
  ceiling(key: K): K | undefined {
    this.seek(key, false);
    return this.tree.onEntry ? this.keyHere() : undefined;
  }

  /** The least key greater than `key`, if there is one. */
  higher(key: K): K | undefined {
    this.seek(key, true);
    return this.tree.onEntry ? this.keyHere() : undefined;
  }

  /** The keys in order. O(n) in all. */
  keys(): IterableIterator<K> {
    return this.tree.scan(() => this.keyHere());
  }

  // The methods below work at the tree's cursor, which `has`, `min` and `max` leave on their key.

  protected seek(key: K, after: boolean): void {
    this.tree.seek(this.#order, key, after);
  }

  protected keyHere(): K {
    return this.#order.item(this.tree.key);
  }

  protected insertHere(key: K, link: number): void {
    this.tree.insert(this.#order.keep(key), link);
  }

  protected removeHere(): void {
    this.#order.release(this.tree.key);
    this.tree.remove();
  }
}

/** What the sorted set and multiset have in common. */
export abstract class SortedItems<T> extends SortedKeys<T> {
  /** Adds `item`. */
  abstract add(item: T): void;

  /** Removes and returns the least item. It throws if there is none. */
  popMin(): T {
    const item = this.min();
    this.removeHere();
    return item;
  }

  /** Removes and returns the greatest item. It throws if there is none. */
  popMax(): T {
    const item = this.max();
    this.removeHere();
    return item;
  }

  /** The items in order. O(n) in all. */
  [Symbol.iterator](): Iterator<T> {
    return this.keys();
  }
}

/** A sorted copy of `items`, which must be numbers. O(n). */
export function sortedNumbers(items: Iterable<unknown>): Float64Array {
  const list = ArrayBuffer.isView(items) || Array.isArray(items)
    ? items as unknown as ArrayLike<unknown>
    : Array.from(items);
  const numbers = new Float64Array(list.length);
  for (let i = 0; i < numbers.length; i++) numbers[i] = checkNumberKey(list[i]);
  return sort(numbers);
}

function refuseEmpty(): never {
  refuse("take the least or greatest key", "the container is empty");
}
