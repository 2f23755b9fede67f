import { codesOf, type Symbols } from "./symbols.ts";

/**
 * Cuts a text into words that never increase, each less than all its proper suffixes. It gives the
 * bounds of the words, from 0 to n. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(lyndonFactorization("banana"), [0, 1, 3, 5, 6]);
 * ```
 */
export function lyndonFactorization(text: Symbols): number[] {
  const codes = codesOf(text), bounds = [0];
  for (let start = 0; start < codes.length;) {
    // [start, end) repeats a Lyndon word, whose length is end - echo.
    let echo = start, end = start + 1;
    for (; end < codes.length && codes[echo] <= codes[end]; end++) {
      echo = codes[echo] < codes[end] ? start : echo + 1;
    }
    while (start <= echo) bounds.push(start += end - echo);
  }
  return bounds;
}

/**
 * The first position at which the least rotation of a text starts; 0 for an empty one. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(leastRotation("banana"), 5);
 * ```
 */
export function leastRotation(text: Symbols): number {
  const codes = codesOf(text), n = codes.length;
  // Every start before `rival` but `best` has lost, and those two agree on `shared` symbols.
  let best = 0;
  for (let rival = 1, shared = 0; rival < n && shared < n;) {
    const a = codes[(best + shared) % n], b = codes[(rival + shared) % n];
    if (a === b) shared++;
    else {
      if (a < b) rival += shared + 1;
      else rival = (best = Math.max(best + shared + 1, rival)) + 1;
      shared = 0;
    }
  }
  return best;
}
