// The values of decimal digits, several at a time.

/**
 * The value of the token `[start, end)`, if it is a plain decimal of up to 15 digits. That is the
 * quotient of two exact doubles, so one division rounds it right.
 */
export function shortDecimal(bytes: Uint8Array, start: number, end: number): number | undefined {
  const first = bytes[start] === 45 ? start + 1 : start;
  if (end - first > 15 || (bytes[end - 1] ^ 48) > 9) return undefined;
  let digits = 0, scale = 0;
  for (let at = first; at < end; at++) {
    const digit = bytes[at] ^ 48;
    scale *= 10;
    if (digit < 10) digits = digits * 10 + digit;
    else if (bytes[at] === 46 && scale === 0) scale = 1;
    else return undefined;
  }
  return (first > start ? -digits : digits) / (scale || 1);
}

/** Four zeros. A word of four bytes, the first lowest, holds the values of its digits after `^ ZEROS`. */
export const ZEROS = 0x30303030;

/** Whether the four bytes of such a word are all digits. */
export function allDigits(word: number): boolean {
  // Adding 118 sets the top bit of a byte that is above 9.
  return ((word + 0x76767676 | word) & ~0x7f7f7f7f) === 0;
}

/** The value of its four digits. */
export function fourDigits(word: number): number {
  return Math.imul(Math.imul(word, 2561) >> 8 & 0xff00ff, 6553601) >>> 16;
}

/** The high half of a 64-bit integer, from its exact low half and a double within 2^30 of it. */
export function highHalf(nearly: number, low: number): number {
  // The added 2^32 keeps the sum positive, so that `|` rounds it down.
  return (nearly - (low >>> 0)) * 2 ** -32 + 4294967296.5 | 0;
}

let words: BigUint64Array | undefined, halves: Int32Array;

/** The value of the 19 to 38 digits `[start, end)`, in half the time that `BigInt` takes. */
export function longDigits(view: DataView, start: number, end: number): bigint {
  if (!words) halves = new Int32Array((words = new BigUint64Array(2)).buffer);
  storeDigits(view, start, end - 19, 0);
  storeDigits(view, end - 19, end, 2);
  return words[0] * 10000000000000000000n + words[1];
}

function storeDigits(view: DataView, at: number, end: number, i: number): void {
  let low = 0;
  for (; end - at & 3; at = at + 1 | 0) low = Math.imul(low, 10) + (view.getUint8(at) & 15) | 0;
  let size = low;
  for (; at < end; at = at + 4 | 0) {
    const digits = fourDigits(view.getInt32(at, true) ^ ZEROS);
    low = Math.imul(low, 1e4) + digits | 0;
    size = size * 1e4 + digits;
  }
  halves[i] = low;
  halves[i + 1] = highHalf(size, low);
}
