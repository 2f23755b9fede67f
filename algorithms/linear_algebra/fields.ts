// The two kinds of arithmetic that elimination runs on.

import { refuse } from "../internal/checks.ts";
import type { Integer } from "../internal/integers.ts";
import { cells, int32s } from "../internal/slab.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { isSmallPrime } from "../numbers/primality.ts";
import { balanced, lift } from "../numbers/reduction.ts";

/** What a matrix's entries are: residues of a modulus below 2^31, or doubles. */
export type Scalars = Modular | number | "real";

/** Elements of a field, in the array that its `zeros` makes. */
export type Vector = Int32Array | Float64Array;

/** A field's arithmetic. Only `of` checks its argument. */
export interface Field {
  zeros(length: number): Vector;
  of(value: Integer): number;
  mul(a: number, b: number): number;
  inv(a: number): number;
  /**
   * `value`, less the sum of `a[i + k] * b[j + k]` for `k` in `[0, length)`. If the result
   * `decides` no rank, it is not taken for 0 just because it is small.
   */
  lessDot(
    value: number,
    a: Vector,
    i: number,
    b: Vector,
    j: number,
    length: number,
    decides: boolean,
  ): number;
}

// A double holds the sum of this many products of residues to within an eighth of the modulus.
const DEPTH = 1024;

// A sum that is this small beside its terms is taken for rounding error.
const CANCELLED = 1e-11;

// Many small matrices share one modulus, and testing it costs more than eliminating one of them.
let lastPrime: Residues | undefined;

/** The field of `scalars`, or `undefined` for a modulus that is not prime. */
export function fieldOf(scalars: Scalars): Field | undefined {
  if (scalars === "real") return new Reals();
  if (scalars === undefined) refuse("eliminate", 'give a modulus, or "real"');
  const mod = modularOf(scalars);
  if (lastPrime?.modulus === mod.modulus) return lastPrime;
  return isSmallPrime(mod.modulus) ? lastPrime = new Residues(mod) : undefined;
}

/** The field of `scalars`. Refuses the `action` for a modulus that is not prime. */
export function checkedField(scalars: Scalars, action: string): Field {
  return fieldOf(scalars) ??
    refuse(action, `the modulus ${modularOf(scalars as number).modulus} is not prime`);
}

class Residues implements Field {
  readonly modulus: number = 1;
  readonly #mod: Modular;

  constructor(mod: Modular) {
    this.modulus = mod.modulus;
    this.#mod = mod;
  }

  zeros(length: number): Vector {
    return int32s(length);
  }

  of(value: Integer): number {
    return this.#mod.of(value);
  }

  mul(a: number, b: number): number {
    return this.#mod.mul(a, b);
  }

  inv(a: number): number {
    return this.#mod.inv(a);
  }

  // The low 32 bits of the sum are exact, and a double gives its quotient by the modulus.
  lessDot(value: number, a: Vector, i: number, b: Vector, j: number, length: number): number {
    const m = this.modulus;
    for (const end = i + length | 0; i < end;) {
      const last = Math.min(i + DEPTH, end) - 1 | 0;
      let low = value | 0, even = 0, odd = 0;
      for (; i < last; i = i + 2 | 0, j = j + 2 | 0) {
        const x0 = a[i], y0 = b[j], x1 = a[i + 1 | 0], y1 = b[j + 1 | 0];
        low = low - Math.imul(x0, y0) - Math.imul(x1, y1) | 0;
        even += x0 * y0, odd += x1 * y1;
      }
      if (i === last) {
        low = low - Math.imul(a[i], b[j]) | 0;
        even += a[i++] * b[j++];
      }
      value = lift(balanced(low, (value - even - odd) / m, m), m);
    }
    return value;
  }
}

class Reals implements Field {
  zeros(length: number): Vector {
    return cells(false, length);
  }

  of(value: Integer): number {
    const real = typeof value === "bigint" ? Number(value) : value;
    if (!Number.isFinite(real)) refuse(`use ${value}`, "it is not a finite number");
    return real + 0;
  }

  mul(a: number, b: number): number {
    return a * b + 0;
  }

  inv(a: number): number {
    return 1 / a;
  }

  lessDot(
    value: number,
    a: Vector,
    i: number,
    b: Vector,
    j: number,
    length: number,
    decides: boolean,
  ): number {
    let size = Math.abs(value);
    for (let k = 0; k < length; k++) {
      const term = a[i + k] * b[j + k];
      value -= term, size += Math.abs(term);
    }
    if (!(size < Infinity)) refuse("eliminate", "a value has passed the range of doubles");
    return Math.abs(value) > (decides ? CANCELLED : Number.EPSILON) * size ? value : 0;
  }
}
