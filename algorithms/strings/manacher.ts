import { codesOf, type Symbols } from "./symbols.ts";

/**
 * The length of the longest palindrome at each of the 2n - 1 centres: symbol `i` is centre `2i`, and
 * the gap after it is centre `2i + 1`. So a range `[l, r)` that is not empty is a palindrome if the
 * length at `l + r - 1` is at least `r - l`. A string is indexed by code point. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...manacher("abaa")], [1, 0, 3, 0, 1, 2, 1]);
 * ```
 */
export function manacher(text: Symbols): Int32Array {
  const codes = codesOf(text), n = codes.length;
  const lengths = new Int32Array(Math.max(2 * n - 1, 0));
  // Of the palindromes found so far, the one at `leader` ends furthest, before symbol `end`.
  for (let centre = 0, leader = 0, end = 0; centre < lengths.length; centre++) {
    const room = 2 * end - 1 - centre;
    if (room > 0 && lengths[2 * leader - centre] < room) {
      lengths[centre] = lengths[2 * leader - centre];
      continue;
    }
    leader = centre;
    end = Math.max(end, (centre >> 1) + 1);
    while (end < n && end <= centre && codes[end] === codes[centre - end]) end++;
    lengths[centre] = 2 * end - 1 - centre;
  }
  return lengths;
}
