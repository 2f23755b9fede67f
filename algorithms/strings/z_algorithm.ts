import { codesOf, type Symbols } from "./symbols.ts";

/**
 * For each `i`, the length of the prefix that `text` shares with its suffix from `i`. A string is
 * indexed by code point. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...zAlgorithm("ababa")], [5, 0, 3, 0, 1]);
 * ```
 */
export function zAlgorithm(text: Symbols): Int32Array {
  const codes = codesOf(text), n = codes.length;
  return fillZ(codes, n, new Int32Array(n));
}

/** Writes the answer for the first `n` of `codes` to `z`, and returns it. Unchecked. */
export function fillZ(codes: ArrayLike<number>, n: number, z: Int32Array): Int32Array {
  if (n > 0) z[0] = n;
  // Of the matches found so far, [start, end) reaches furthest.
  for (let i = 1, start = 0, end = 0; i < n; i++) {
    if (i < end && z[i - start] < end - i) {
      z[i] = z[i - start];
      continue;
    }
    start = i;
    end = Math.max(end, i);
    while (end < n && codes[end] === codes[end - i]) end++;
    z[i] = end - i;
  }
  return z;
}
