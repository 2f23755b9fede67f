import { checkSize } from "../internal/checks.ts";

/**
 * Rearranges numbers, bigints or strings into their next order by `<`, in place, and returns true.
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
  items: { length: number; [i: number]: number | bigint | string },
): boolean {
  // The tail is the longest descending suffix. The item before it gives way to the next larger.
  const last = items.length - 1;
  let tail = last;
  while (tail > 0 && items[tail - 1] >= items[tail]) tail--;
  if (tail > 0) {
    let larger = last;
    while (items[larger] <= items[tail - 1]) larger--;
    swap(items, tail - 1, larger);
  }
  for (let i = tail, j = last; i < j; i++, j--) swap(items, i, j);
  return tail > 0;
}

function swap(items: { [i: number]: unknown }, i: number, j: number): void {
  const item = items[i];
  items[i] = items[j];
  items[j] = item;
}

/**
 * All n! orders of `items`, in dictionary order of their positions. Each is a new array, in O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...permutations("ab")], [["a", "b"], ["b", "a"]]);
 * ```
 */
export function* permutations<T>(items: Iterable<T>): IterableIterator<T[]> {
  const list = Array.from(items), places = list.map((_, i) => i);
  do yield pick(list, places); while (nextPermutation(places));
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
export function* combinations<T>(items: Iterable<T>, k: number): IterableIterator<T[]> {
  checkSize(k);
  const list = Array.from(items), slack = list.length - k;
  if (slack < 0) return;
  const places = Array.from({ length: k }, (_, i) => i);
  while (true) {
    yield pick(list, places);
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
export function* subsets<T>(items: Iterable<T>): IterableIterator<T[]> {
  const list = Array.from(items), chosen = list.map(() => false);
  while (true) {
    yield list.filter((_, i) => chosen[i]);
    let i = 0;
    while (i < list.length && chosen[i]) chosen[i++] = false;
    if (i === list.length) return;
    chosen[i] = true;
  }
}

function pick<T>(list: T[], places: number[]): T[] {
  return places.map((place) => list[place]);
}
