// Arithmetic modulo an integer in [1, 2^64), in doubles, which is faster than bigint, and needs
// no 64-bit integers from the runtime. None of it is checked.

import { bitAt, halves, topBit, unsigned } from "../internal/halves.ts";

// Adding one of these and taking it away again rounds to a multiple of 1, 2^22, 2^32 or 2^44.
const TO_1 = 6755399441055744, TO_22 = 2.833419889721787e22;
const TO_32 = 2.90142196707511e25, TO_44 = 1.188422437713965e29;

/** An integer in `[0, 2^64)` as two 32-bit words, which are far quicker to read than a bigint. */
export class Words {
  readonly #high: number = 0;
  readonly #low: number = 0;

  constructor(value: bigint) {
    unsigned[0] = value;
    this.#low = halves[0], this.#high = halves[1];
  }

  /** The place of the highest bit that is 1. */
  top(): number {
    return topBit(this.#low, this.#high);
  }

  /** Bit `i`, which is 0 or 1. */
  bit(i: number): number {
    return bitAt(this.#low, this.#high, i);
  }

  /** The remainder by `m`, which is below 2^26. */
  remainder(m: number): number {
    const folded = (this.#high >>> 0) % m * ((-m >>> 0) % m) + (this.#low >>> 0);
    return folded - Math.floor(folded / m) * m | 0;
  }

  toLimbs(): Limbs {
    const upper = (this.#high >>> 0) * 2 ** 32, limbs = new Limbs(this.#low >>> 0);
    limbs.high = upper + limbs.middle + TO_44 - TO_44;
    limbs.middle += upper - limbs.high;
    return limbs;
  }
}

/**
 * An integer as the sum of three doubles: a multiple of 2^44, a multiple of 2^22, and the rest. The
 * last two have about 22 bits each, and either sign.
 */
export class Limbs {
  // These start as -0 so that V8 holds them as doubles from the first.
  high = -0;
  middle = -0;
  low = -0;

  constructor(value: number) {
    this.set(value);
  }

  /** Sets this to `value`, which is below 2^43 in size. */
  set(value: number): this {
    this.high = 0;
    this.middle = value + TO_22 - TO_22;
    this.low = value - this.middle;
    return this;
  }

  /** Sets this to `x + times * y`, for `times` from -1 to 1. */
  setSum(x: Limbs, y: Limbs, times: number): this {
    this.high = x.high + times * y.high;
    this.middle = x.middle + times * y.middle;
    this.low = x.low + times * y.low;
    return this;
  }

  /** Whether this is `value`, which is small. */
  is(value: number): boolean {
    return this.high + this.middle + this.low === value;
  }

  toBigint(): bigint {
    return BigInt(this.high) + BigInt(this.middle + this.low);
  }
}

/** Barrett's multiplication modulo `n`, which gives the residue nearest to zero, or very nearly. */
export class Barrett {
  readonly #n: Limbs;
  readonly #reciprocal: number = 0.5;

  constructor(n: Words) {
    const { high, middle, low } = this.#n = n.toLimbs();
    this.#reciprocal = 1 / (high + middle + low);
  }

  /** Sets `out`, which may be an operand, to `x * y`. Each of those is at most n or 2^21 in size. */
  mul(out: Limbs, x: Limbs, y: Limbs): Limbs {
    const n = this.#n, n2 = n.high, n1 = n.middle, n0 = n.low, reciprocal = this.#reciprocal;
    const x2 = x.high, x1 = x.middle, x0 = x.low, y2 = y.high, y1 = y.middle, y0 = y.low;
    // The quotient is taken away in two halves of 32 bits, whose products with a limb of n fit a
    // double. Each sum is in an order that cancels the top bits before it brings in lower ones.
    const q1 = (x2 + x1) * reciprocal * (y2 + y1) + TO_32 - TO_32;
    const top = x2 * y2 - q1 * n2 + (x2 * y1 + x1 * y2) - q1 * n1 + (x2 * y0 + x1 * y1 + x0 * y2);
    const owed = q1 * n0, middle = x1 * y0 + x0 * y1, bottom = x0 * y0;
    const q0 = (top + (middle + bottom - owed)) * reciprocal + TO_1 - TO_1;
    const low = bottom - q0 * n0, carry = low + TO_22 - TO_22;
    const upper = top - q0 * n2 - owed + (middle - q0 * n1) + carry, high = upper + TO_44 - TO_44;
    out.high = high, out.middle = upper - high, out.low = low - carry;
    return out;
  }

  /** `base`, which is used up, to the power that has the binary digits `bits`. */
  pow(base: Limbs, bits: string): Limbs {
    // From the lowest bit up, the squares do not wait for the other products.
    const result = new Limbs(1);
    for (let i = bits.length - 1; i >= 0; i--) {
      if (bits[i] === "1") this.mul(result, result, base);
      this.mul(base, base, base);
    }
    return result;
  }
}
