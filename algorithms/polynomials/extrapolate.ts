import { checkArity } from "../internal/arguments.ts";
import type { Items } from "../internal/arrays.ts";
import { checkSize } from "../internal/checks.ts";
import type { Integer } from "../internal/integers.ts";
import { int32s, owned } from "../internal/slab.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { overFactorials } from "./factorials.ts";
import { checkLength, multiply } from "./product.ts";
import { head, invertEach, termsOf } from "./terms.ts";

/**
 * Given f(0), f(1), …, f(n - 1) for a polynomial of degree below n, the `count` values f(start),
 * f(start + 1), …, modulo a prime of at least n. O(n) for one value, and O(s log s) for more,
 * where s = n + count.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const sumsOfSquares = [0, 1, 5, 14];
 * assert.deepEqual([...extrapolate(sumsOfSquares, 100, 2, 998244353)], [338350, 348551]);
 * ```
 */
export function extrapolate(
  values: Items<Integer>,
  start: Integer,
  count: number,
  prime: Modular | number,
): Int32Array {
  checkArity(arguments.length, 4);
  checkSize(count);
  const mod = modularOf(prime), known = termsOf(values, mod), n = known.length;
  // In Lagrange's formula, f(i) is divided by i! (n - 1 - i)!, and the signs alternate.
  const weights = overFactorials(overFactorials(known.slice(), mod).reverse(), mod).reverse();
  for (let i = n - 2; i >= 0; i -= 2) weights[i] = mod.sub(0, weights[i]);
  // The differences x - i. Where one is 0, x is a known point, and any other number will do.
  const first = mod.of(start), least = mod.sub(first, n - 1), gaps = int32s(checkLength(n + count));
  for (let i = 0, gap = least; i < gaps.length; i++, gap = mod.add(gap, 1)) gaps[i] = gap || 1;
  if (n === 0) return new Int32Array(count);
  const inverses = invertEach(gaps, mod),
    sums = multiply(weights, inverses, mod, n - 1, n - 1 + count);
  let product = mod.product(head(gaps, n));
  for (let i = 0, x = first; i < count; i++, x = mod.add(x, 1)) {
    sums[i] = x < n ? known[x] : mod.mul(sums[i], product);
    product = mod.mul(mod.mul(gaps[i + n], inverses[i]), product);
  }
  return owned(sums);
}
