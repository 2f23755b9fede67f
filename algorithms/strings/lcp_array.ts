import { checkIndex, refuse } from "../checks.ts";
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
export function lcpArray(text: Symbols, order: ArrayLike<number>): Int32Array {
  const codes = codesOf(text), n = codes.length;
  if (order.length !== n) wrongOrder(`it has ${order.length} suffixes for ${n} symbols`);
  const places = placesOf(order), lengths = new Int32Array(Math.max(n - 1, 0));
  // Dropping the first symbol of a suffix loses at most one of those it shares with its neighbour.
  for (let i = 0, shared = 0; i < n; i++) {
    const place = places[i];
    if (place === 1) continue;
    const j = order[place - 2];
    // The whole order is right if neighbours go by their first symbols, and then by their rests.
    if (codes[j] === codes[i] ? places[j + 1] > places[i + 1] : codes[j] > codes[i]) {
      wrongOrder(`suffixes ${j} and ${i} are out of step with the text`);
    }
    const limit = n - Math.max(i, j);
    while (shared < limit && codes[i + shared] === codes[j + shared]) shared++;
    lengths[place - 2] = shared;
    shared = Math.max(shared - 1, 0);
  }
  return lengths;
}

// The place of each suffix in the order, counted from 1, since the empty suffix takes place 0.
function placesOf(order: ArrayLike<number>): Int32Array {
  const n = order.length, places = new Int32Array(n + 1);
  for (let i = 0; i < n; i++) {
    checkIndex(order[i], n);
    places[order[i]] = i + 1;
  }
  const missing = places.indexOf(0);
  if (missing < n) wrongOrder(`it lacks suffix ${missing}`);
  return places;
}

function wrongOrder(cause: string): never {
  refuse("use the suffix array", cause);
}
