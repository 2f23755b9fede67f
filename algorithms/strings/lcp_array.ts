import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { gather } from "./gather.ts";
import { codesOf, type Symbols } from "./symbols.ts";

/**
 * For each `i` below n - 1, the length of the prefix that suffixes `order[i]` and `order[i + 1]`
 * share. Throws unless `order` is the suffix array of `text`. A string is indexed by code point. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...lcpArray("banana", [5, 3, 1, 0, 4, 2])], [1, 3, 0, 0, 2]);
 * ```
 */
export function lcpArray(text: Symbols, order: Items<number>): Int32Array {
  order = arrayLike(order);
  const codes = codesOf(text), n = codes.length;
  if (order.length !== n) wrongOrder(`it has ${order.length} suffixes for ${n} symbols`);
  const cells = placesOf(order);
  checkSorted(codes, order, cells);
  shareWithNext(codes, order, cells);
  const lengths = new Int32Array(Math.max(n - 1, 0));
  gather(cells, order, lengths);
  return lengths;
}

/** Writes, at the start of each suffix, the length that it shares with the next in `order`. Unchecked. */
export function shareWithNext(
  codes: ArrayLike<number>,
  order: ArrayLike<number>,
  lengths: Int32Array,
): void {
  linkToNext(order, lengths);
  measureLinks(codes, lengths);
}

// The place of each suffix in the order, counted from 1, since the empty suffix takes place 0.
function placesOf(order: ArrayLike<number>): Int32Array {
  const n = order.length, places = int32s(n + 1);
  for (let i = 0; i < n; i++) {
    checkIndex(order[i], n);
    places[order[i]] = i + 1;
  }
  const missing = places.indexOf(0);
  if (missing < n) wrongOrder(`it lacks suffix ${missing}`);
  return places;
}

// The whole order is right if neighbours go by their first symbols, and then by their rests.
function checkSorted(codes: ArrayLike<number>, order: ArrayLike<number>, places: Int32Array): void {
  for (let k = 1; k < order.length; k++) {
    const i = order[k - 1], j = order[k];
    if (codes[i] === codes[j] ? places[i + 1] > places[j + 1] : codes[i] > codes[j]) {
      wrongOrder(`suffixes ${i} and ${j} are out of step with the text`);
    }
  }
}

// Links each suffix to the next in the order, and the last to the empty suffix.
function linkToNext(order: ArrayLike<number>, links: Int32Array): void {
  for (let k = order.length - 1, next = order.length; k >= 0; next = order[k--]) {
    links[order[k]] = next;
  }
}

// Replaces each link by the length that its two suffixes share. Dropping the first symbol of a
// suffix loses at most one of those, so the count carries over.
function measureLinks(codes: ArrayLike<number>, links: Int32Array): void {
  for (let i = 0, shared = 0, n = codes.length; i < n; i++) {
    const j = links[i];
    while (i + shared < n && j + shared < n && codes[i + shared] === codes[j + shared]) shared++;
    links[i] = shared;
    if (shared > 0) shared--;
  }
}

function wrongOrder(cause: string): never {
  refuse("use the suffix array", cause);
}
