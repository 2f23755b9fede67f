import { checkInteger } from "../math/integers.ts";

/**
 * A string, or an array of bytes or other integers up to 2^53 - 1 in size. A string is indexed and
 * ordered by code point, as `[...text]` is, so a surrogate pair is one symbol.
 */
export type Symbols = string | ArrayLike<number>;

/** The symbols as integers, after checking them. It may be `symbols` itself. O(n). */
export function codesOf(symbols: Symbols): ArrayLike<number> {
  if (typeof symbols === "string") return codePoints(symbols);
  if (symbols instanceof Uint8Array) return symbols;
  for (let i = 0; i < symbols.length; i++) checkInteger(symbols[i]);
  return symbols;
}

function codePoints(text: string): Int32Array {
  const codes = new Int32Array(text.length);
  let count = 0;
  for (let i = 0; i < codes.length; i++) {
    let code = text.charCodeAt(i);
    if (code >> 10 === 0xd800 >> 10 && (code = text.codePointAt(i)!) > 0xffff) i++;
    codes[count++] = code;
  }
  return count === codes.length ? codes : codes.subarray(0, count);
}
