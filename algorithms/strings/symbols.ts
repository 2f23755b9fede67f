import { refuse } from "../internal/checks.ts";
import { checkInteger } from "../internal/integers.ts";

/**
 * A string, or an array of bytes or other integers up to 2^53 - 1 in size. A string is indexed and
 * ordered by code point, as `[...text]` is, so a surrogate pair is one symbol.
 */
export type Symbols = string | ArrayLike<number>;

/** The symbols as integers, after checking them. It may be `symbols` itself. O(n). */
export function codesOf(symbols: Symbols): ArrayLike<number> {
  if (typeof symbols === "string") {
    // ASCII, the usual case, is its own UTF-8, and bytes take a quarter of the cache.
    if (!/[\x80-\uffff]/.test(symbols)) return new TextEncoder().encode(symbols);
    return /[\ud800-\udbff]/.test(symbols) ? codePoints(symbols) : codeUnits(symbols);
  }
  if (symbols instanceof Uint8Array) return symbols;
  if (symbols?.length === undefined) refuse(`use ${symbols} as a text`, "it is no string or array");
  for (let i = 0; i < symbols.length; i++) checkInteger(symbols[i]);
  return symbols;
}

function codeUnits(text: string): Uint16Array {
  const codes = new Uint16Array(text.length);
  for (let i = 0; i < codes.length; i++) codes[i] = text.charCodeAt(i);
  return codes;
}

function codePoints(text: string): Int32Array {
  const codes = new Int32Array(text.length);
  let count = 0;
  for (let i = 0; i < text.length; i++) {
    const code = codes[count++] = text.codePointAt(i)!;
    if (code > 0xffff) i++;
  }
  return codes.subarray(0, count);
}
