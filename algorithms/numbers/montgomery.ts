// Arithmetic modulo an odd integer below 2^64, in doubles, which is several times faster than bigint.

const LIMB = 0x1000000;
const MASK = 0xffffff;

/**
 * A residue `x`, held as an integer congruent to `x * 2^72` and under four moduli in size, in three
 * limbs of 24 bits that may be negative.
 */
export class Residue {
  low = 0;
  middle = 0;
  high = 0;

  /** Sets this to `x`. */
  set(x: Residue): this {
    this.low = x.low, this.middle = x.middle, this.high = x.high;
    return this;
  }

  /** Sets this to `x - y`, where both are results of `Montgomery`. */
  setDifference(x: Residue, y: Residue): this {
    this.low = x.low - y.low | 0;
    this.middle = x.middle - y.middle | 0;
    this.high = x.high - y.high | 0;
    return this;
  }

  /** The integer held. It has the same common factors with the modulus as the residue has. */
  held(): bigint {
    return (BigInt(this.high) << 48n) + BigInt(this.middle * LIMB + this.low);
  }
}

/** Montgomery multiplication modulo an odd `n` below 2^64. Unchecked. */
export class Montgomery {
  readonly #n: bigint;
  readonly #limbs: Residue;
  // -1 / n modulo 2^24.
  readonly #inverse: number = 0;

  constructor(n: bigint) {
    this.#n = n;
    const { low } = this.#limbs = toLimbs(n);
    // An odd number is its own inverse modulo 8, and each step doubles the bits that are right.
    let inverse = low;
    for (let i = 0; i < 3; i++) inverse = Math.imul(inverse, 2 - Math.imul(low, inverse));
    this.#inverse = -inverse & MASK;
  }

  /** The residue of a small integer. */
  of(value: number): Residue {
    return toLimbs((BigInt(value) << 72n) % this.#n);
  }

  /** Whether `x` and `y` are the same residue. */
  equal(x: Residue, y: Residue): boolean {
    return (x.held() - y.held()) % this.#n === 0n;
  }

  /** Sets `out`, which may be an operand, to `x * y + addend`. The addend comes from `of`. */
  mulAdd(out: Residue, x: Residue, y: Residue, addend: Residue): void {
    const { low: n0, middle: n1, high: n2 } = this.#limbs, inverse = this.#inverse;
    const { low: x0, middle: x1, high: x2 } = x, { low: y0, middle: y1, high: y2 } = y;
    // Column by column, add the multiple of n that clears the lowest limb, and carry the rest.
    // No column reaches 2^51, so all of it is exact.
    const q0 = Math.imul(Math.imul(x0, y0), inverse) & MASK;
    const column1 = x0 * y1 + x1 * y0 + q0 * n1 + (x0 * y0 + q0 * n0) / LIMB;
    const q1 = Math.imul(column1, inverse) & MASK;
    const column2 = x0 * y2 + x1 * y1 + x2 * y0 + q0 * n2 + q1 * n1 + (column1 + q1 * n0) / LIMB;
    const q2 = Math.imul(column2, inverse) & MASK;
    const column3 = x1 * y2 + x2 * y1 + addend.low + q1 * n2 + q2 * n1 + (column2 + q2 * n0) / LIMB;
    const column4 = x2 * y2 + addend.middle + q2 * n2 + Math.floor(column3 / LIMB);
    out.low = column3 & MASK;
    out.middle = column4 & MASK;
    out.high = Math.floor(column4 / LIMB) + addend.high | 0;
  }
}

function toLimbs(value: bigint): Residue {
  const limbs = new Residue(), rest = Number(value & 0xffffffffffffn);
  limbs.low = rest & MASK;
  limbs.middle = rest / LIMB | 0;
  limbs.high = Number(value >> 48n) | 0;
  return limbs;
}
