import { refuse } from "../internal/checks.ts";
import { shown } from "../internal/comparator.ts";
import { withValue } from "./columns.ts";
import { checkCallback, refuseExtra } from "./arguments.ts";
import { type AnyKey, HashedKeys } from "./hashed_keys.ts";

/**
 * A map whose keys are taken by value: numbers, bigints, strings, booleans, and arrays of them such
 * as `[x, y]`. `5` and `5n` are one key. Each operation on one key is expected amortised O(its
 * length), whatever the keys. Entries iterate in the order of adding.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const names = new HashMap<bigint, string>();
 * names.set(10n ** 18n, "quintillion");
 * assert.equal(names.get(10n ** 18n), "quintillion");
 *
 * const heights = new HashMap<[number, number]>();
 * heights.set([3, 4], 5);
 * assert.deepEqual([heights.get([3, 4]), heights.has([4, 3])], [5, false]);
 * ```
 */
export class HashMap<K = AnyKey, V = number> extends HashedKeys<K> {
  // The value for each index.
  protected cells: V[] = [];

  /** Starts with `entries`, of which the last wins where keys are equal. O(n). */
  constructor(entries?: Iterable<readonly [NoInfer<K>, V]>) {
    super();
    if (entries !== undefined) { for (const [key, value] of entries) this.set(key, value); }
  }

  /** The value of `key`, if it is present. */
  get(key: K): V | undefined {
    if (arguments.length > 1) checkCallback(arguments);
    const i = this.index.indexOf(key);
    return i < 0 ? undefined : this.cells[i];
  }

  /** Gives `key` the value `value`. */
  set(key: K, value: V): void {
    if (arguments.length > 2) refuseExtra(arguments);
    this.cells = withValue(this.cells, this.index.add(key), value);
  }

  /** The values as they are now. O(n). */
  values(): V[] {
    const index = this.index, values: V[] = [];
    for (let i = 0; i < index.size; i++) if (index.isLive(i)) values.push(this.cells[i]);
    return values;
  }

  /** The `[key, value]` pairs. The loop may change the map, and does not see keys that it adds. */
  *[Symbol.iterator](): Iterator<[K, V]> {
    const index = this.index, keys = this.keys();
    for (let place = 0; place < keys.length; place++) {
      // While no key has been deleted, each is at its place and needs no search.
      const i = this.index === index && this.size === index.size
        ? place
        : this.index.indexOf(keys[place]);
      if (i >= 0) yield [keys[place], this.cells[i]];
    }
  }

  protected override renumber(): void {
    this.cells = this.values();
    super.renumber();
  }
}

/**
 * A `HashMap` in which reading a key that is absent adds it, with a value of its own.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const places = new DefaultMap((): number[] => []);
 * [..."abca"].forEach((letter, i) => places.get(letter).push(i));
 * assert.deepEqual(places.get("a"), [0, 3]);
 * ```
 */
export class DefaultMap<K = AnyKey, V = number> extends HashMap<K, V> {
  readonly #make: (key: K) => V;

  /** Starts with `entries`. `make` gives the first value of any other key. O(n). */
  constructor(make: (key: K) => V, entries?: Iterable<readonly [NoInfer<K>, V]>) {
    if (typeof make !== "function") {
      refuse(`use ${shown(make)} as the default`, "pass a function that makes it, such as () => 0");
    }
    super(entries);
    this.#make = make;
  }

  /** The value of `key`, which is made and stored if it is absent. */
  override get(key: K): V {
    if (arguments.length > 1) checkCallback(arguments);
    const i = this.index.indexOf(key);
    if (i >= 0) return this.cells[i];
    const value = this.#make(key);
    this.set(key, value);
    return value;
  }
}
