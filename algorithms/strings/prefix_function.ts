import { checkArity } from "../internal/arguments.ts";
import { Letters } from "./letters.ts";
import { codesOf, type Symbols } from "./symbols.ts";

/**
 * For each `i`, the length of the longest proper prefix of `[0, i + 1)` that is also its suffix. So
 * the least period of the text is n less the last of them. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...prefixFunction("abacaba")], [0, 0, 1, 0, 1, 2, 3]);
 * ```
 */
export function prefixFunction(text: Symbols): Int32Array {
  const codes = codesOf(text), borders = new Int32Array(codes.length);
  for (let i = 1; i < codes.length; i++) {
    borders[i] = advance(codes, borders, borders[i - 1], codes[i]);
  }
  return borders;
}

/**
 * Each position at which `pattern` starts in `text`, overlaps included. O(n + m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(findOccurrences("banana", "ana"), [1, 3]);
 * ```
 */
export function findOccurrences(text: Symbols, pattern: Symbols): number[] {
  checkArity(arguments.length, 2);
  const names = new Letters(), letters = names.ofText(text), word = names.ofText(pattern);
  const m = word.length, borders = prefixFunction(word), starts = [];
  if (m === 0) return Array.from({ length: letters.length + 1 }, (_, i) => i);
  for (let i = 0, matched = 0; i < letters.length; i++) {
    matched = advance(word, borders, matched, letters[i]);
    if (matched < m) continue;
    starts.push(i + 1 - m);
    matched = borders[m - 1];
  }
  return starts;
}

// How much of `word` is matched once `code` follows a match of length `matched`.
function advance(
  word: ArrayLike<number>,
  borders: Int32Array,
  matched: number,
  code: number,
): number {
  while (matched > 0 && word[matched] !== code) matched = borders[matched - 1];
  return word[matched] === code ? matched + 1 : 0;
}
