import type { Integer } from "../internal/integers.ts";
import type { Modular } from "../modular/modular.ts";
import { primesFor } from "../polynomials/borrowed_primes.ts";
import { inverseNtt, ntt } from "../polynomials/ntt.ts";
import { transformSize } from "../polynomials/transform.ts";
import { Letters } from "./letters.ts";
import type { Symbols } from "./symbols.ts";

// Up to this many symbols in the pattern, or starts to try, comparing beats the transforms.
const FEW = 64;

/**
 * Each position at which `pattern` matches `text`, where `wildcard`, in either, matches any one
 * symbol. It is exact, and takes texts of up to 2^23 symbols. O(n log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(wildcardOccurrences("ab?bc", "a?", "?"), [0, 2]);
 * ```
 */
export function wildcardOccurrences(
  text: Symbols,
  pattern: Symbols,
  wildcard: string | Integer,
): number[] {
  const names = new Letters(), a = names.ofText(text), b = names.ofText(pattern);
  const any = names.of(wildcard), count = a.length - b.length + 1;
  let starts: number[] = [];
  for (let i = 0; i < count; i++) starts.push(i);
  if (Math.min(b.length, count) <= FEW) {
    return starts.filter((start) => {
      for (let i = 0; i < b.length; i++) {
        if (a[start + i] !== b[i] && b[i] !== any && a[start + i] !== any) return false;
      }
      return true;
    });
  }
  // A match is where the sum of (x - y)^2 over the pairs without a wildcard is 0. It is so if it is 0
  // modulo primes whose product it cannot reach. What wraps round lands before the first start.
  const size = transformSize(a.length), ranks = new Map([[any, 0]]);
  const x = ranked(a, ranks), y = ranked(b, ranks).reverse();
  const most = b.length * (ranks.size - 2) ** 2;
  // The sum has no sign, which saves a bit.
  for (const mod of primesFor(Math.log2(most + 1) - 1, size)) {
    const sums = squaredGaps(x, y, size, mod);
    starts = starts.filter((start) => sums[start + b.length - 1] === 0);
  }
  return starts;
}

function ranked(letters: ArrayLike<number>, ranks: Map<number, number>): Int32Array {
  const result = new Int32Array(letters.length);
  for (let i = 0; i < result.length; i++) {
    result[i] = ranks.get(letters[i]) ?? ranks.set(letters[i], ranks.size).size - 1;
  }
  return result;
}

function squaredGaps(x: Int32Array, y: Int32Array, size: number, mod: Modular): Int32Array {
  const sums = new Int32Array(size);
  for (let power = 0; power <= 2; power++) {
    const a = transformedPowers(x, power, size, mod),
      b = transformedPowers(y, 2 - power, size, mod);
    for (let i = 0; i < size; i++) {
      const term = mod.mul(a[i], b[i]);
      sums[i] = power === 1 ? mod.sub(sums[i], mod.add(term, term)) : mod.add(sums[i], term);
    }
  }
  return inverseNtt(sums, mod);
}

// A wildcard stays 0, also in the power 0.
function transformedPowers(x: Int32Array, power: number, size: number, mod: Modular): Int32Array {
  const terms = new Int32Array(size);
  for (let i = 0; i < x.length; i++) {
    terms[i] = power === 0 ? Math.min(x[i], 1) : power === 1 ? x[i] : mod.mul(x[i], x[i]);
  }
  return ntt(terms, mod);
}
