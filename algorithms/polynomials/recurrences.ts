import { checkArity } from "../internal/arguments.ts";
import type { Items } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import { type Integer, toBigint } from "../internal/integers.ts";
import { int32s } from "../internal/slab.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { addMultiple } from "../modular/residues.ts";
import { hasFactorials } from "./factorials.ts";
import { quotient } from "./newton.ts";
import { Cyclic, multiply, productTerm } from "./product.ts";
import { addInto, head, resized, scale, shifted, termsOf } from "./terms.ts";
import { transformSize } from "./transform.ts";

// A term before this one is faster to reach through all the earlier terms.
const NEAR = 64;

/**
 * The fewest coefficients `c` with `a[i] = c[0] * a[i - 1] + c[1] * a[i - 2] + …` modulo a prime,
 * wherever those terms exist. It takes 2d terms to be sure of d coefficients. O(n²), by Berlekamp
 * and Massey's algorithm.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const fibonacci = [0, 1, 1, 2, 3, 5], p = 998244353;
 * const rule = findRecurrence(fibonacci, p);
 * assert.deepEqual([...rule], [1, 1]);
 * assert.equal(recurrenceTerm(fibonacci, rule, 10n ** 18n, p), 23849548);
 * ```
 */
export function findRecurrence(sequence: Items<Integer>, prime: Modular | number): Int32Array {
  const mod = modularOf(prime), p = mod.modulus, a = termsOf(sequence, mod);
  if (!hasFactorials(0, mod)) refuse(`find a recurrence modulo ${p}`, "it is not prime");
  // `rule` times the sequence is 0 from its degree up to i. `spare` is the rule before it last grew,
  // which failed at `failedAt` by 1 / `inverse`.
  let rule = int32s(1).fill(1), spare = rule, failedAt = -1, inverse = 1;
  for (let i = 0; i < a.length; i++) {
    const error = productTerm(rule, a, i, p);
    if (error === 0) continue;
    const old = rule, gap = i - failedAt, grows = gap + spare.length > rule.length;
    if (grows) rule = resized(rule, gap + spare.length);
    addMultiple(rule, gap, spare, mod.mul(p - error, inverse), p);
    if (grows) spare = old, failedAt = i, inverse = mod.inv(error);
  }
  return scale(rule.slice(1), p - 1, mod);
}

/**
 * Term `k`, from 0, of the sequence that starts with `first` and goes on by
 * `a[i] = c[0] * a[i - 1] + c[1] * a[i - 2] + …`, for any modulus. There must be at least as many
 * first terms as the d coefficients. O(d log d log k).
 */
export function recurrenceTerm(
  first: Items<Integer>,
  coefficients: Items<Integer>,
  k: Integer,
  modulus: Modular | number,
): number {
  checkArity(arguments.length, 4);
  const mod = modularOf(modulus), a = termsOf(first, mod), c = termsOf(coefficients, mod);
  const d = c.length, index = termIndex(k), skipped = a.length - d;
  if (skipped < 0) refuse(`follow ${d} coefficients`, `there are only ${a.length} first terms`);
  if (index < a.length) return a[Number(index)];
  const rule = addInto(int32s(d + 1), shifted(c, 1, d + 1), -1, mod);
  rule[0] = mod.of(1);
  const numerator = multiply(resized(a, d, skipped), rule, mod, 0, d);
  return quotientTerm(numerator, rule, index - BigInt(skipped), mod);
}

/** A caller's `k` as a bigint. Throws unless it can be the index of a term. */
export function termIndex(k: Integer): bigint {
  if (k < 0) refuse(`find term ${k}`, "it is negative");
  return toBigint(k);
}

/** Term `k` of the series `a / b`, by Bostan and Mori's algorithm. */
export function quotientTerm(a: Int32Array, b: Int32Array, k: bigint, mod: Modular): number {
  // Times b(-x) above and below, the denominator is even, so only half of the terms above matter.
  for (; k >= NEAR; k >>= 1n) {
    a = head(a, Number(k) + 1), b = head(b, Number(k) + 1);
    const count = Math.max(a.length, b.length), ring = new Cyclic(mod, transformSize(2 * count));
    let above = ring.factor(a), below = ring.factor(b), mirror = ring.mirrored(below);
    // While no term can be dropped, the two stay factors.
    for (const far = BigInt(2 * Math.max(count, NEAR)); k >= far; k >>= 1n) {
      above = ring.halfFactor(above, mirror, Number(k & 1n));
      below = ring.halfFactor(below, mirror, 0);
      mirror = ring.mirrored(below);
    }
    a = head(ring.halfProduct(above, mirror, Number(k & 1n)), count);
    b = head(ring.halfProduct(below, mirror, 0), b.length);
  }
  return quotient(a, b, Number(k) + 1, mod)[Number(k)];
}
