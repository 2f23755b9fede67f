import type { Order } from "../internal/comparator.ts";
import { Pool } from "../internal/pool.ts";
import { checkCallback, refuseExtra } from "./arguments.ts";
import { SortedKeys } from "./sorted_keys.ts";

/**
 * A map whose keys stay in the natural order or the one given, with rank and k-th key. Each
 * operation on one key is O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const grades = new SortedMap([[0, "C"], [80, "A"]]);
 * grades.set(60, "B");
 * assert.equal(grades.get(grades.floor(75)!), "B");
 * assert.deepEqual([...grades.values()], ["C", "B", "A"]);
 * ```
 */
export class SortedMap<K = number, V = number> extends SortedKeys<K> {
  // The link of an entry in the tree is the place of its value here.
  readonly #values = new Pool<V>();

  /** Starts with `entries`, of which the last wins where keys tie. O(n log n). */
  constructor(entries: Iterable<readonly [K, V]> = [], order?: Order<K>) {
    super(order, true);
    for (const [key, value] of entries) this.set(key, value);
  }

  /** The value of `key`, if it is present. */
  get(key: K): V | undefined {
    if (arguments.length > 1) checkCallback(arguments);
    return this.has(key) ? this.#valueHere() : undefined;
  }

  /** Gives `key` the value `value`. */
  set(key: K, value: V): void {
    if (arguments.length > 2) refuseExtra(arguments);
    if (this.has(key)) this.#values.items[this.tree.link] = value;
    else this.insertHere(key, this.#values.add(value));
  }

  /** The values in the order of their keys. O(n) in all. */
  values(): IterableIterator<V> {
    return this.tree.scan(() => this.#valueHere());
  }

  /** The `[key, value]` pairs in order. O(n) in all. */
  [Symbol.iterator](): Iterator<[K, V]> {
    return this.tree.scan((): [K, V] => [this.keyHere(), this.#valueHere()]);
  }

  protected override removeHere(): void {
    this.#values.release(this.tree.link);
    super.removeHere();
  }

  #valueHere(): V {
    return this.#values.items[this.tree.link];
  }
}
