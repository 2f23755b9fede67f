import { refuse } from "../internal/checks.ts";
import type { Integer } from "../internal/integers.ts";
import { int32s } from "../internal/slab.ts";
import type { Modular } from "../modular/modular.ts";
import { isSmallPrime } from "../numbers/primality.ts";
import { balanced, lift } from "../numbers/reduction.ts";
import type { Field, Vector } from "./span.ts";

// A double holds the sum of this many products of residues to within an eighth of the modulus.
const DEPTH = 1024;

// Many small matrices share one modulus, and testing it costs more than eliminating one of them.
let lastField: PrimeField | undefined;

/** The field of the residues, or `undefined` for a modulus that is not prime. */
export function primeFieldOf(mod: Modular): PrimeField | undefined {
  if (lastField?.mod.modulus === mod.modulus) return lastField;
  return isSmallPrime(mod.modulus) ? lastField = new PrimeField(mod) : undefined;
}

/** Refuses the `action`, which needs a prime. */
export function notPrime(mod: Modular, action: string): never {
  refuse(action, `the modulus ${mod.modulus} is not prime`);
}

/** The residues of a prime. */
export class PrimeField implements Field {
  readonly mod: Modular;

  constructor(mod: Modular) {
    this.mod = mod;
  }

  zeros(length: number): Vector {
    return int32s(length);
  }

  set(a: Vector, i: number, value: Integer): void {
    a[i] = this.mod.of(value);
  }

  copy(a: Vector, i: number, b: Vector, j: number): void {
    a[i] = b[j];
  }

  negative(value: number): number {
    return this.mod.sub(0, value);
  }

  invert(a: Vector, i: number): void {
    a[i] = this.mod.inv(a[i]);
  }

  multiply(a: Vector, i: number, b: Vector, j: number): void {
    a[i] = this.mod.mul(a[i], b[j]);
  }

  subtractDot(a: Vector, at: number, i: number, b: Vector, j: number, length: number): void {
    a[at] = lessDot(a[at], a, i, b, j, length, this.mod.modulus);
  }

  merit(value: number): number {
    return value;
  }
}

/** `value`, less the sum of `a[i + k] * b[j + k]` for `k` in `[0, length)`, all residues of `m`. */
export function lessDot(
  value: number,
  a: Vector,
  i: number,
  b: Vector,
  j: number,
  length: number,
  m: number,
): number {
  // The low 32 bits of the sum are exact, and a double gives its quotient by the modulus.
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
