import { checkAlone, checkArity, type Optional, optional } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkSize, refuse } from "../internal/checks.ts";
import { compareNaturally, type Ordered } from "../internal/comparator.ts";
import { popcount32 } from "../numbers/bits.ts";
import { checkCells } from "./table.ts";

/**
 * Rearranges an array of items that have a natural order into their next arrangement, in place, and returns true.
 * After the last order it sorts them and returns false. Equal items give no repeats. O(n), and
 * amortised O(1) for distinct items.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const letters = ["a", "a", "b"], words = [];
 * do words.push(letters.join("")); while (nextPermutation(letters));
 * assert.deepEqual(words, ["aab", "aba", "baa"]);
 * ```
 */
export function nextPermutation(
  items: { length: number; [i: number]: Ordered },
  ...none: Optional
): boolean {
  if (none.length > 0) checkAlone(items, none);
  if (typeof items !== "object" || items.length === undefined) {
    refuse("permute the items in place", "they are not in an array");
  }
  // The tail is the longest descending suffix. The item before it gives way to the next larger.
  const last = items.length - 1;
  // Every other call ends here.
  if (last > 0 && precedes(items[last - 1], items[last])) {
    const item = items[last];
    items[last] = items[last - 1];
    items[last - 1] = item;
    return true;
  }
  for (let tail = last - 1, next = items[tail]; tail > 0; tail--) {
    const item = items[tail - 1];
    if (precedes(item, next)) {
      let larger = last;
      while (larger > tail && !precedes(item, items[larger])) larger--;
      items[tail - 1] = items[larger];
      items[larger] = item;
      reverseFrom(items, tail);
      return true;
    }
    next = item;
  }
  reverseFrom(items, 0);
  return false;
}

function precedes(a: unknown, b: unknown): boolean {
  if (typeof a === "number" && typeof b === "number" && a === a && b === b) return a < b;
  return compareNaturally(a, b) < 0;
}

function reverseFrom(items: { length: number; [i: number]: unknown }, from: number): void {
  for (let i = from, j = items.length - 1; i < j; i++, j--) {
    const item = items[i];
    items[i] = items[j];
    items[j] = item;
  }
}

/**
 * All n! orders of `items`, or of each choice of `k` of them, in dictionary order of their positions.
 * Each is a new array, in O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...permutations("ab")], [["a", "b"], ["b", "a"]]);
 * assert.equal([...permutations("abcd", 2)].length, 12);
 * ```
 */
export function* permutations<T>(items: Items<T>, ...k: Optional<number>): IterableIterator<T[]> {
  const list = copyOf(items),
    places = list.map((_, i) => i),
    count = optional(items, k, list.length);
  checkSize(count);
  if (count > list.length) return;
  do {
    yield pick(list, places, count);
    // The places that are not shown ascend, so this skips to the last of their orders.
    reverseFrom(places, count);
  } while (nextPermutation(places));
}

/**
 * All choices of `k` of `items`, in dictionary order of their positions. Each is a new array, in
 * O(k).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...combinations([1, 2, 3], 2)], [[1, 2], [1, 3], [2, 3]]);
 * ```
 */
export function* combinations<T>(items: Items<T>, k: number): IterableIterator<T[]> {
  checkArity(arguments.length, 2);
  checkSize(k);
  const list = copyOf(items), slack = list.length - k;
  if (slack < 0) return;
  const places = list.map((_, i) => i);
  while (true) {
    yield pick(list, places, k);
    let i = k - 1;
    while (i >= 0 && places[i] === i + slack) i--;
    if (i < 0) return;
    for (let place = places[i] + 1; i < k; i++) places[i] = place++;
  }
}

/**
 * All 2^n subsets of `items`, in the order of their bit masks. Each is a new array, in O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...subsets([1, 2])], [[], [1], [2], [1, 2]]);
 * ```
 */
export function* subsets<T>(items: Items<T>, ...none: Optional): IterableIterator<T[]> {
  checkAlone(items, none);
  const list = copyOf(items), chosen = list.map(() => false);
  while (true) {
    yield list.filter((_, i) => chosen[i]);
    let i = 0;
    while (i < list.length && chosen[i]) chosen[i++] = false;
    if (i === list.length) return;
    chosen[i] = true;
  }
}

/**
 * The masks whose bits are all in `mask`, ascending from 0 to itself. `mask` is in `[0, 2^31)`.
 * O(2^bits), and so O(3^n) over all masks of n bits.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(submasks(0b101), [0b000, 0b001, 0b100, 0b101]);
 * ```
 */
export function submasks(mask: number, ...none: Optional): number[] {
  checkAlone(mask, none);
  if (typeof mask !== "number" || mask >>> 0 !== mask || mask >= 2 ** 31) {
    refuse(`use the mask ${mask}`, "it is not an integer in [0, 2^31)");
  }
  const masks = new Array<number>(checkCells((1 << popcount32(mask)) >>> 0));
  for (let i = 0, part = 0; i < masks.length; i++, part = part - mask & mask) masks[i] = part;
  return masks;
}

function copyOf<T>(items: Items<T>): T[] {
  return Array.from(arrayLike(items));
}

function pick<T>(list: T[], places: number[], count: number): T[] {
  const picked = new Array<T>(count);
  for (let i = 0; i < count; i++) picked[i] = list[places[i]];
  return picked;
}
