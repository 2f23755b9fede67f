// Integers as decimal digits, many at a time.

/**
 * Spells the first `count` of `values` from `at` on, and returns where they end. `ends` has the byte
 * that follows each. With 256 added to that byte, the value's bits, which `halves` shows, are a signed
 * 64-bit integer, and with 512 an unsigned one. With 1024, they are an unsigned one that gives 19 more
 * digits to the integer before.
 */
export function spell(
  values: Float64Array,
  halves: Int32Array,
  ends: Int32Array,
  count: number,
  view: DataView,
  at: number,
): number {
  const table = triples ??= digitTriples(), stop = Math.min(count, values.length) | 0;
  at |= 0;
  for (let i = 0; i < stop; i = i + 1 | 0) {
    const end = ends[i], more = end >> 10;
    // `value` may be rounded, but `low` is exact.
    let value = values[i], low = value | 0;
    if (end > 255) {
      const high = halves[i << 1 | 1];
      low = halves[i << 1];
      value = (end > 511 ? high >>> 0 : high) * 4294967296 + (low >>> 0);
    }
    const minus = +(value < 0), size = Math.abs(value);
    view.setUint8(at, 45);
    at = at + minus - more | 0;
    let tail = Math.imul(low, 1 - 2 * minus), padded = 0;
    if (size >= 1e9 || more) {
      // The double gives each quotient or one less, and the low bits then give the exact remainder.
      let top = size * 1e-18 - 0.001 | 0, middle = size * 1e-9 - 0.001 | 0;
      tail = tail - Math.imul(middle, 1e9) | 0;
      let carry = 999999999 - tail >> 31;
      tail = tail - (carry & 1e9) | 0;
      middle = (middle - Math.imul(top, 1e9) | 0) - carry | 0;
      carry = 999999999 - middle >> 31;
      top = top - carry | 0;
      // The digits past the eighteenth take no room if there are none, which spares a branch.
      const any = 0 - top >>> 31 | more, digits = table[top], zeros = digits >> 24;
      view.setInt32(at, digits >> (zeros << 3), true);
      at = at + 2 + any - zeros | 0;
      at = spellShort(middle - (carry & 1e9) | 0, any, table, view, at);
      padded = 1;
    }
    at = spellShort(tail, padded, table, view, at);
    view.setUint8(at, end);
    at = at + 1 | 0;
  }
  return at;
}

// Spells an integer below 10^9, as nine digits if `padded` is 1, and with no leading zeros if 0.
function spellShort(
  value: number,
  padded: number,
  table: Int32Array,
  view: DataView,
  at: number,
): number {
  const thousands = (value >>> 0) / 1000 | 0, millions = (value >>> 0) / 1e6 | 0;
  const first = table[millions | padded ? millions : thousands || value];
  const zeros = first >> 24 & padded - 1;
  view.setInt32(at, first >> (zeros << 3), true);
  at = at + 3 - zeros | 0;
  if (millions | padded) {
    view.setInt32(at, table[thousands - Math.imul(1000, millions) | 0], true);
    at = at + 3 | 0;
  }
  if (thousands | padded) {
    view.setInt32(at, table[value - Math.imul(1000, thousands) | 0], true);
    at = at + 3 | 0;
  }
  return at;
}

let triples: Int32Array | undefined;

// For each value below 1000: its three digits, one a byte, and then how many are leading zeros.
function digitTriples(): Int32Array {
  const table = new Int32Array(1000);
  for (let tens = 0; tens < 100; tens++) {
    const start = 0x303030 | tens / 10 | tens % 10 << 8 | +(tens < 1) + +(tens < 10) << 24;
    for (let ones = 0; ones < 10; ones++) table[10 * tens + ones] = start | ones << 16;
  }
  return table;
}
