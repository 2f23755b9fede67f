import { checkCallback } from "./arguments.ts";
import { type AnyKey, HashedKeys } from "./hashed_keys.ts";

/**
 * A set whose members are taken by value: numbers, bigints, strings, booleans, and arrays of them
 * such as `[x, y]`. Each operation on one member is expected amortised O(its length).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const seen = new HashSet([[0, 0]]);
 * assert.deepEqual([seen.add([0, 1]), seen.add([0, 0])], [true, false]);
 * assert.deepEqual([...seen], [[0, 0], [0, 1]]);
 * ```
 */
export class HashSet<K = AnyKey> extends HashedKeys<K> {
  /** Starts with `keys`. O(n). */
  constructor(keys?: Iterable<K>) {
    super();
    if (keys !== undefined) { for (const key of keys) this.add(key); }
  }

  /** Adds `key` unless it is present, and returns whether it did. */
  add(key: K): boolean {
    if (arguments.length > 1) checkCallback(arguments);
    const size = this.index.size;
    return this.index.add(key) === size;
  }

  /** The members. The loop may change the set, and does not see members that it adds. */
  *[Symbol.iterator](): Iterator<K> {
    for (const key of this.keys()) if (this.has(key)) yield key;
  }
}
