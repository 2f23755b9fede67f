import { arrayLike, type Items } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import { checkInteger, type Integer, toBigint } from "../internal/integers.ts";

/**
 * A string, or an array or another iterable of bytes, integers up to 2^53 - 1 in size, or bigints. A
 * string is indexed and ordered by code point, as `[...text]` is, so a surrogate pair is one symbol.
 */
export type Symbols = string | Items<Integer>;

// A `TextEncoder` is slow to start, and pays from about this length on.
const LONG_TEXT = 256;

/**
 * The symbols as integers of one type, after checking them: bigints if any is one, though typed as
 * numbers. It may be `symbols` itself. O(n).
 */
export function codesOf(symbols: Symbols): ArrayLike<number> {
  if (typeof symbols === "string") {
    if (symbols.length < LONG_TEXT) return codePoints(symbols);
    // ASCII, the usual case, is its own UTF-8, and bytes take a quarter of the cache.
    if (!/[\x80-\uffff]/.test(symbols)) return new TextEncoder().encode(symbols);
    return /[\ud800-\udbff]/.test(symbols) ? codePoints(symbols) : codeUnits(symbols);
  }
  if (symbols instanceof Uint8Array) return symbols;
  if (typeof symbols !== "object") refuse(`use ${symbols} as a text`, "it is no string or array");
  const codes = arrayLike(symbols) as ArrayLike<number>;
  for (let i = 0; i < codes.length; i++) {
    if (typeof codes[i] === "bigint") return Array.from(codes, toBigint) as unknown as number[];
    checkInteger(codes[i]);
  }
  return codes;
}

function codeUnits(text: string): Uint16Array {
  const codes = new Uint16Array(text.length);
  for (let i = 0; i < codes.length; i++) codes[i] = text.charCodeAt(i);
  return codes;
}

function codePoints(text: string): number[] {
  const codes = [];
  for (let i = 0; i < text.length; i++) {
    const code = text.codePointAt(i)!;
    codes.push(code);
    if (code > 0xffff) i++;
  }
  return codes;
}
