import { checkCallback } from "./arguments.ts";
import { KeyIndex } from "./key_index.ts";

/** The type of the keys where none is given. As with `new Map()`, any will do. */
// deno-lint-ignore no-explicit-any
export type AnyKey = any;

/**
 * What the hashed containers have in common. A key is a number, a bigint, a string, a boolean, or an
 * array of keys. It is taken by value, so the caller may change the array afterwards. `5` and `5n`
 * are one key. NaN throws, and so does an integer number past 2^53 - 1 in size.
 *
 * The hash is seeded at random, so each operation on one key is expected amortised O(its length)
 * whatever the keys. Keys iterate in the order of adding. A loop may change the container, and does
 * not see keys that it adds.
 */
export abstract class HashedKeys<K> {
  protected index: KeyIndex<K> = new KeyIndex();
  #deleted = 0;

  /** The number of keys. O(1). */
  get size(): number {
    return this.index.size - this.#deleted;
  }

  /** Whether `key` is present. */
  has(key: K): boolean {
    if (arguments.length > 1) checkCallback(arguments);
    return this.index.indexOf(key) >= 0;
  }

  /** Removes `key`, and returns whether it was present. */
  delete(key: K): boolean {
    if (arguments.length > 1) checkCallback(arguments);
    const i = this.index.indexOf(key);
    if (i >= 0) this.deleteAt(i);
    return i >= 0;
  }

  /** Copies of the keys as they are now, each with the types that it was added with. O(n). */
  keys(): K[] {
    const index = this.index, keys = new Array<K>(this.size);
    for (let i = 0, to = 0; i < index.size; i++) if (index.isLive(i)) keys[to++] = index.keyAt(i);
    return keys;
  }

  protected deleteAt(i: number): void {
    this.index.deleteAt(i);
    // This keeps memory and iteration in proportion to the size.
    if (++this.#deleted > 2 * this.size + 64) this.renumber();
  }

  // Closes the gaps that deleted keys have left among the indices.
  protected renumber(): void {
    const keys = this.keys();
    this.index = new KeyIndex();
    this.#deleted = 0;
    for (const key of keys) this.index.add(key);
  }
}
