// Decimal digits as bytes, several at a time.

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

/** The value of the eight bytes at `at`, or -1 unless all are digits. */
export function eightDigits(view: DataView, at: number): number {
  const a = view.getInt32(at, true) ^ 0x30303030, b = view.getInt32(at + 4, true) ^ 0x30303030;
  // Adding 118 sets the top bit of each byte that is above 9.
  if ((a + 0x76767676 | a | b + 0x76767676 | b) & 0x80808080) return -1;
  return fourDigits(a) * 1e4 + fourDigits(b) | 0;
}

// The value of four digits, one a byte, with the first in the low byte.
function fourDigits(digits: number): number {
  return Math.imul(Math.imul(digits, 2561) >>> 8 & 0xff00ff, 6553601) >>> 16;
}

let triples: Int32Array | undefined;

/** For each value below 1000: its three digits, one a byte, and then how many are leading zeros. */
export function digitTriples(): Int32Array {
  if (triples) return triples;
  const table = triples = new Int32Array(1000);
  for (let tens = 0; tens < 100; tens++) {
    const start = 0x303030 | tens / 10 | tens % 10 << 8 | +(tens < 1) + +(tens < 10) << 24;
    for (let ones = 0; ones < 10; ones++) table[10 * tens + ones] = start | ones << 16;
  }
  return table;
}
