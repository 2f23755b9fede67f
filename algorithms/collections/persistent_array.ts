import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { int32s, lengthened } from "../internal/slab.ts";

// What an array shares with its clones: a trie whose nodes are 8 links, the lowest of them into
// `items`. The node at 0 links to itself, and so to item 0. Nodes before `shared` must not change.
interface Store<T> {
  links: Int32Array;
  used: number;
  shared: number;
  readonly items: T[];
}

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
  readonly #store: Store<T>;
  // How far an index is shifted to give the root's link.
  readonly #shift: number = 0;
  #root: number;

  /** `size` times `item`. O(1). */
  static filled<T>(size: number, item: T): PersistentArray<T> {
    checkSize(size);
    const store = { links: int32s(16), used: 8, shared: 8, items: [present(item)] };
    return new PersistentArray(store, size, 0);
  }

  /** The given items. O(n log n). */
  static from<T>(items: Items<T>): PersistentArray<T> {
    const list = arrayLike(items), array = PersistentArray.filled(list.length, null as T);
    for (let i = 0; i < list.length; i++) array.set(i, list[i]);
    return array;
  }

  private constructor(store: Store<T>, size: number, root: number) {
    this.size = size;
    this.#store = store;
    this.#shift = 3 * ((31 - Math.clz32(Math.max(size - 1, 1))) / 3 | 0);
    this.#root = root;
  }

  /** An array with the same items, which changes apart from this one. */
  clone(): PersistentArray<T> {
    this.#store.shared = this.#store.used;
    return new PersistentArray(this.#store, this.size, this.#root);
  }

  /** Item `i`. */
  get(i: number): T {
    checkIndex(i, this.size);
    const { links, items } = this.#store;
    let node = this.#root;
    for (let shift = this.#shift; shift >= 0; shift -= 3) node = links[node + (i >> shift & 7)];
    return items[node];
  }

  /** Makes item `i` equal to `item`. */
  set(i: number, item: T): void {
    checkIndex(i, this.size);
    const store = this.#store, place = store.items.push(present(item)) - 1;
    let node = this.#root = this.#own(this.#root);
    for (let shift = this.#shift; shift > 0; shift -= 3) {
      const link = node + (i >> shift & 7);
      node = this.#own(store.links[link]);
      store.links[link] = node;
    }
    store.links[node + (i & 7)] = place;
  }

  // `node`, or a copy if it is shared.
  #own(node: number): number {
    const store = this.#store, copy = store.used;
    if (node >= store.shared) return node;
    if (copy === store.links.length) store.links = lengthened(store.links, 2 * copy);
    for (let i = 0, links = store.links; i < 8; i++) links[copy + i] = links[node + i];
    store.used += 8;
    return copy;
  }
}

function present<T>(item: T): T {
  if (item === undefined) refuse("store undefined", "it is not an item");
  return item;
}
