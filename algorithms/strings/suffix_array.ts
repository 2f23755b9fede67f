// Suffix sorting by induction (SA-IS).
//
// A suffix rises if it is less than the next one, and falls otherwise; the last one falls. A valley
// is a rising suffix just after a falling one. Among the suffixes that start with one symbol, its
// bucket, the falling ones come first. Once the valleys are in order, two sweeps place all the rest.

import { argsort } from "../sequences/sort.ts";
import { gather } from "./gather.ts";
import { codesOf, type Symbols } from "./symbols.ts";

// Up to this length, comparing suffixes costs less than making the arrays that induction needs.
const SHORT_TEXT = 24;

/**
 * The starts of the suffixes of `text`, in dictionary order. A string is indexed and ordered by code
 * point. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...suffixArray("banana")], [5, 3, 1, 0, 4, 2]);
 * assert.deepEqual([...suffixArray("𠮷野家")], [2, 1, 0]);
 * ```
 */
export function suffixArray(text: Symbols): Int32Array {
  const codes = codesOf(text);
  return fillOrder(codes, new Int32Array(codes.length));
}

/** Writes the suffix array of `codes` to `order`, which starts as zeros, and returns it. Unchecked. */
export function fillOrder(codes: ArrayLike<number>, order: Int32Array): Int32Array {
  if (codes.length <= SHORT_TEXT) return insertSuffixes(codes, order);
  const letters = new Int32Array(codes.length);
  sortSuffixes(letters, spell(codes, letters), order);
  return order;
}

// Fills `order` by insertion sort.
function insertSuffixes(codes: ArrayLike<number>, order: Int32Array): Int32Array {
  for (let suffix = 0; suffix < order.length; suffix++) {
    let at = suffix;
    for (; at > 0 && precedes(codes, suffix, order[at - 1]); at--) order[at] = order[at - 1];
    order[at] = suffix;
  }
  return order;
}

// Whether suffix `i` is less than the longer suffix `j`.
function precedes(codes: ArrayLike<number>, i: number, j: number): boolean {
  while (i < codes.length && codes[i] === codes[j]) i++, j++;
  return i === codes.length || codes[i] < codes[j];
}

// Fills `letters` with small integers in the same order as `codes`, and returns a bound on them.
function spell(codes: ArrayLike<number>, letters: Int32Array): number {
  if (codes instanceof Uint8Array) {
    letters.set(codes);
    return 256;
  }
  const n = codes.length;
  let least = codes[0], greatest = least;
  for (let i = 0; i < n; i++) {
    if (codes[i] < least) least = codes[i];
    if (codes[i] > greatest) greatest = codes[i];
  }
  return typeof least === "number" && greatest - least < n + 256
    ? shift(codes, least, letters, greatest - least + 1)
    : rank(codes, letters);
}

function shift(
  codes: ArrayLike<number>,
  least: number,
  letters: Int32Array,
  bound: number,
): number {
  for (let i = 0; i < letters.length; i++) letters[i] = codes[i] - least;
  return bound;
}

function rank(codes: ArrayLike<number>, letters: Int32Array): number {
  const order = argsort(codes);
  let letter = 0;
  for (let i = 1; i < order.length; i++) {
    if (codes[order[i]] !== codes[order[i - 1]]) letter++;
    letters[order[i]] = letter;
  }
  return letter + 1;
}

// Fills `order`, which starts as zeros. Each call at least halves the text, so the recursion is never
// 32 deep.
function sortSuffixes(text: Int32Array, alphabet: number, order: Int32Array): void {
  const bounds = bucketBounds(text, alphabet), cursors = new Int32Array(alphabet);
  const valleys = findValleys(text), count = valleys.length;
  const induce = (kept: number): void => {
    cursors.set(bounds.subarray(1));
    placeValleys(text, cursors, valleys, order);
    cursors.set(bounds.subarray(0, alphabet));
    placeFalling(text, cursors, order, kept);
    cursors.set(bounds.subarray(1));
    placeRising(text, cursors, order, kept);
  };
  if (count > 1) {
    // Induction from valleys in any order sorts them by their stretches, each up to the next valley.
    induce(0);
    closeGaps(order);
    // At most half of the suffixes are valleys, so all that follows fits in `order`.
    const sorted = order.subarray(0, count), scratch = order.subarray(count);
    measureStretches(valleys, scratch);
    const distinct = nameStretches(text, sorted, scratch);
    if (distinct < count) {
      sortSuffixes(lineUpNames(valleys, scratch), distinct, sorted.fill(0));
      gather(valleys, sorted, sorted);
    }
    valleys.set(sorted);
    order.fill(0);
  }
  induce(-1);
}

// The bucket of letter c is `[bounds[c], bounds[c + 1])`.
function bucketBounds(text: Int32Array, alphabet: number): Int32Array {
  const bounds = new Int32Array(alphabet + 1);
  for (let i = 0; i < text.length; i++) bounds[text[i] + 1]++;
  for (let c = 0; c < alphabet; c++) bounds[c + 1] += bounds[c];
  return bounds;
}

// The valleys from left to right, found with no branch to mispredict.
function findValleys(text: Int32Array): Int32Array {
  const valleys = new Int32Array((text.length >> 1) + 1);
  let at = valleys.length - 1;
  for (let i = text.length - 1, rises = 0; i > 0; i--) {
    const previousRises = text[i - 1] - text[i] - rises >>> 31;
    valleys[at] = i;
    at -= rises & ~previousRises;
    rises = previousRises;
  }
  return valleys.subarray(at + 1);
}

function placeValleys(
  text: Int32Array,
  tails: Int32Array,
  valleys: Int32Array,
  order: Int32Array,
): void {
  for (let i = valleys.length - 1; i >= 0; i--) order[--tails[text[valleys[i]]]] = valleys[i];
}

// In the two sweeps, a suffix is stored negated while the one before it rises and is not yet placed.
// So the sign tells a sweep what to pass over, with no look at the text. A suffix that has served is
// masked by `kept`: with 0, only the valleys are left in the end.
function placeFalling(text: Int32Array, heads: Int32Array, order: Int32Array, kept: number): void {
  const n = text.length;
  order[heads[text[n - 1]]++] = negatedIf(text[n - 2] - text[n - 1], n - 1);
  for (let i = 0; i < n; i++) {
    const suffix = order[i];
    if (suffix <= 0) continue;
    order[i] = suffix & kept;
    const j = suffix - 1 | 0, letter = text[j];
    order[heads[letter]++] = j && negatedIf(text[j - 1 | 0] - letter | 0, j);
  }
}

function placeRising(text: Int32Array, tails: Int32Array, order: Int32Array, kept: number): void {
  for (let i = text.length - 1; i >= 0; i--) {
    const negated = order[i];
    if (negated >= 0) continue;
    order[i] = -negated & kept;
    const j = ~negated, letter = text[j];
    order[--tails[letter]] = j && negatedIf(text[j - 1 | 0] + ~letter | 0, j);
  }
}

// `value`, negated if `test` is negative.
function negatedIf(test: number, value: number): number {
  return (value ^ test >> 31) - (test >> 31) | 0;
}

// Moves all but the zeros to the front.
function closeGaps(order: Int32Array): void {
  for (let i = 0, count = 0; i < order.length; i++) {
    const suffix = order[count] = order[i];
    count += 0 - suffix >>> 31;
  }
}

// Valleys are at least two apart, so cell `valley >> 1` can hold the length of a stretch, and then
// its name.
function measureStretches(valleys: Int32Array, lengths: Int32Array): void {
  const last = valleys.length - 1;
  // The last stretch runs off the end, so it equals no other.
  lengths[valleys[last] >> 1] = 0;
  for (let i = 0; i < last; i++) lengths[valleys[i] >> 1] = valleys[i + 1] - valleys[i] + 1;
}

// Numbers the stretches in sorted order, equal ones alike, and returns how many differ.
function nameStretches(text: Int32Array, sorted: Int32Array, scratch: Int32Array): number {
  let name = -1;
  for (let i = 0, previous = 0, previousLength = -1; i < sorted.length; i++) {
    const start = sorted[i], length = scratch[start >> 1];
    let shared = 0;
    if (length === previousLength) {
      while (shared < length && text[start + shared] === text[previous + shared]) shared++;
    }
    if (shared !== previousLength || shared === 0) name++;
    scratch[start >> 1] = name;
    previous = start, previousLength = length;
  }
  return name + 1;
}

// Moves the names to the end of `scratch`, in the order of the text, and returns that part.
function lineUpNames(valleys: Int32Array, scratch: Int32Array): Int32Array {
  const names = scratch.subarray(scratch.length - valleys.length);
  for (let i = names.length - 1; i >= 0; i--) names[i] = scratch[valleys[i] >> 1];
  return names;
}
