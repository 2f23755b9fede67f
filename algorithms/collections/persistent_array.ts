import { arrayLike, type Items } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import { VersionTrie } from "./version_trie.ts";

/**
 * An array of fixed size whose `clone` takes O(1). `get` and `set` take O(log n). What a `set` takes
 * in memory lasts as long as any clone does. Items are not copied.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const now = PersistentArray.filled(1e9, "."), before = now.clone();
 * now.set(7, "#");
 * assert.deepEqual([before.get(7), now.get(7)], [".", "#"]);
 * ```
 */
export class PersistentArray<T> {
  /** The number of items. */
  readonly size: number = 0;
  // An array shares these with its clones. The trie's values are places in `#items`.
  readonly #trie: VersionTrie;
  readonly #items: T[];
  #root: number;

  /** `size` times `item`. O(1). */
  static filled<T>(size: number, item: T): PersistentArray<T> {
    return new PersistentArray(new VersionTrie(size), [present(item)], 0);
  }

  /** The given items. O(n log n). */
  static from<T>(items: Items<T>): PersistentArray<T> {
    const list = arrayLike(items), array = PersistentArray.filled(list.length, null as T);
    for (let i = 0; i < list.length; i++) array.set(i, list[i]);
    return array;
  }

  private constructor(trie: VersionTrie, items: T[], root: number) {
    this.size = trie.size;
    this.#trie = trie;
    this.#items = items;
    this.#root = root;
  }

  /** An array with the same items, which changes apart from this one. */
  clone(): PersistentArray<T> {
    this.#trie.share();
    return new PersistentArray(this.#trie, this.#items, this.#root);
  }

  /** Item `i`. */
  get(i: number): T {
    return this.#items[this.#trie.get(this.#root, i)];
  }

  /** Makes item `i` equal to `item`. */
  set(i: number, item: T): void {
    this.#root = this.#trie.set(this.#root, i, this.#items.push(present(item)) - 1);
  }
}

function present<T>(item: T): T {
  if (item === undefined) refuse("store undefined", "it is not an item");
  return item;
}
