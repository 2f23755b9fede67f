// Arithmetic modulo an integer in [1, 2^31), with no division and no bigint. None of it is checked.

/** Moves `value` from `[-m, m)` into `[0, m)`, without a branch. */
export function lift(value: number, m: number): number {
  return value + (value >> 31 & m) | 0;
}

/**
 * `a * b mod m` for residues, given `1 / m`. Doubles give the quotient to within 0.501, so the
 * remainder lies in `(-m, m)` and its low 32 bits, which `Math.imul` gives, are all of it.
 */
export function mulMod(a: number, b: number, m: number, reciprocal: number): number {
  const quotient = a * reciprocal * b + 0.5 | 0;
  return lift(Math.imul(a, b) - Math.imul(quotient, m) | 0, m);
}

/** A residue to a power from 0 to 2^53 - 1. O(log exponent). */
export function powResidue(base: number, exponent: number, m: number): number {
  const reciprocal = 1 / m;
  let square = base | 0, result = +(m > 1);
  // A factor of 1 costs less than a branch that cannot be predicted, and a sign less than a lift.
  for (let rest = exponent; rest > 0; rest = Math.floor(rest / 2)) {
    const factor = (square - 1 & 0 - (rest & 1)) + 1 | 0;
    result = balanced(Math.imul(result, factor), factor * reciprocal * result, m);
    square = balanced(Math.imul(square, square), square * square * reciprocal, m);
  }
  return lift(result, m);
}

/**
 * The residue nearest to zero of an integer that is too large to hold, from its `low` 32 bits and
 * its approximate `quotient` by `m`, which is below 2^51 in size.
 */
export function balanced(low: number, quotient: number, m: number): number {
  // Near 1.5 * 2^52 every double is whole, so going there and back rounds faster than Math.round.
  return low - Math.imul(quotient + 6755399441055744 - 6755399441055744 | 0, m) | 0;
}
