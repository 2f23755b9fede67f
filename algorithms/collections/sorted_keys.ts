import { arrayLike } from "../internal/arrays.ts";
import { checkIndex, refuse } from "../internal/checks.ts";
import {
  comparatorOf,
  compared,
  compareNaturally,
  isNatural,
  isNumeric,
  type Order,
} from "../internal/comparator.ts";
import { argsort, sort } from "../sequences/sort.ts";
import { BTree } from "./b_tree.ts";
import { checkCallback } from "./arguments.ts";
import { keyColumn, type KeyKind, kindOf, kindWith } from "./key_kinds.ts";
import { ComparatorOrder, type KeyOrder, NumberOrder } from "./key_order.ts";

/**
 * What the sorted set, multiset and map have in common. Keys are in the natural order, which copies
 * tuples, or in the one given; "less" means earlier in it. Each method is O(log n), where n counts
 * the insertions so far. Adding or deleting a key during an iteration makes the iteration throw.
 */
export abstract class SortedKeys<K> {
  protected tree: BTree;
  // In the natural order, keys lie in a typed array while all are numbers or all 64-bit bigints.
  #order: KeyOrder<K>;
  readonly #linked: boolean;

  protected constructor(order: Order<K> | undefined, linked: boolean) {
    this.#order = order === undefined
      ? naturalOrder("ints")
      : new ComparatorOrder(comparatorOf(order), isNatural(order));
    this.#linked = linked;
    this.tree = new BTree(linked, this.#order.kind);
  }

  /** The number of keys. O(1). */
  get size(): number {
    return this.tree.size;
  }

  /** Whether `key` is present. */
  has(key: K): boolean {
    if (arguments.length > 1) checkCallback(arguments);
    this.seek(key, false);
    return this.tree.onEntry && this.#order.ties(this.tree.key, key);
  }

  /** Removes `key`, only once from a multiset, and returns whether it was present. */
  delete(key: K): boolean {
    if (arguments.length > 1) checkCallback(arguments);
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

  // A key that the order does not hold can still be sought, if it compares with those it does.
  protected seek(key: K, after: boolean): void {
    if (!this.#order.holds(key) && !isNumeric(key)) {
      compareNaturally(key, this.size > 0 ? this.min() : key);
    }
    this.tree.seek(this.#order, key, after);
  }

  protected keyHere(): K {
    return this.#order.item(this.tree.key);
  }

  protected insertHere(key: K, link: number): void {
    if (!this.#order.holds(key)) {
      this.#changeKind(this.size === 0 ? kindOf(key) : kindWith(this.#order.kind, key));
      this.seek(key, true);
    }
    this.tree.insert(this.#order.keep(key), link);
  }

  protected removeHere(): void {
    this.tree.remove();
  }

  // Fills an empty container that was made with `order`, at the cost of sorting `keys`.
  protected load(keys: ArrayLike<K>, order: Order<K> | undefined, distinct: boolean): void {
    if (keys.length === 0) return;
    if (order === undefined) {
      const kind = kindOfAll(keys);
      if (kind !== this.#order.kind) this.#changeKind(kind);
      if (kind !== "any") return this.#loadCells(keys as ArrayLike<number>, distinct);
    }
    const places = argsort(keys, order), compare = comparatorOf(order);
    const column: number[] = [];
    for (let i = 0; i < places.length; i++) {
      const key = keys[places[i]];
      if (distinct && i > 0 && compared(compare, keys[places[i - 1]], key) === 0) continue;
      column.push(this.#order.keep(key));
    }
    this.tree.load(column, column.length);
  }

  #loadCells(keys: ArrayLike<number>, distinct: boolean): void {
    const column = keyColumn(this.#order.kind, keys.length);
    column.set(keys);
    sort(column);
    this.tree.load(column, distinct ? dropRepeats(column) : column.length);
  }

  // Moves the entries to a new tree. A container that is not empty does so at most twice.
  #changeKind(kind: KeyKind): void {
    const old = this.tree, tree = new BTree(this.#linked, kind), order = naturalOrder<K>(kind);
    for (let rank = 0; rank < old.size; rank++) {
      const key = this.kth(rank);
      tree.seek(order, key, true);
      tree.insert(order.keep(key), this.#linked ? old.link : 0);
    }
    old.retire();
    this.tree = tree;
    this.#order = order;
  }
}

/** What the sorted set and multiset have in common. */
export abstract class SortedItems<T> extends SortedKeys<T> {
  protected constructor(
    items: Iterable<T> | undefined,
    order: Order<T> | undefined,
    distinct: boolean,
  ) {
    super(order, false);
    if (items === undefined) return;
    const list = arrayLike(typeof items === "string" ? [...items as Iterable<T>] : items);
    this.load(list, order, distinct);
  }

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

function naturalOrder<K>(kind: KeyKind): KeyOrder<K> {
  if (kind === "any") return new ComparatorOrder<K>(compareNaturally, true);
  return new NumberOrder(kind) as KeyOrder<unknown> as KeyOrder<K>;
}

function kindOfAll(keys: ArrayLike<unknown>): KeyKind {
  let kind = kindOf(keys[0]);
  for (let i = 1; i < keys.length; i++) kind = kindWith(kind, keys[i]);
  return kind;
}

// Moves the distinct values to the front, and returns how many they are.
function dropRepeats(sorted: Float64Array): number {
  let count = 1;
  for (let i = 1; i < sorted.length; i++) {
    if (sorted[i] !== sorted[count - 1]) sorted[count++] = sorted[i];
  }
  return count;
}

function refuseEmpty(): never {
  refuse("take the least or greatest key", "the container is empty");
}
