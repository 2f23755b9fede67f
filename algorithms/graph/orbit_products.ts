import { checkIndex, exact, refuse } from "../internal/checks.ts";
import { cells } from "../internal/slab.ts";
import { fits, isWide, type Numeric, toTerm } from "../internal/wide.ts";
import type { Monoid } from "../ranges/monoid.ts";
import { type Orbits, stepsOf } from "./orbits.ts";

type Products<T> = (v: number, k: Numeric) => T;

/** The exact sums of `values` along walks. Bigints are handled in the types of numbers. */
export function sumsAlong(orbits: Orbits, values: ArrayLike<Numeric>): Products<Numeric> {
  const { next, roots, depths } = orbits, wide = isWide(values), terms = cells(wide, next.length);
  for (let v = 0; v < terms.length; v++) terms[v] = toTerm(wide, values[v]);
  const kept = (sum: number): number => wide ? sum : exact(sum);
  // The sum over the walk from each vertex up to its root. Past 64 bits, they need a plain array.
  let sums: Float64Array | number[] = cells(wide, next.length);
  for (const v of orbits.order) {
    const sum = kept(terms[v] + sums[next[v]]);
    if (!fits(sum) && !Array.isArray(sums)) sums = Array.from(sums);
    sums[v] = sum;
  }
  return (v, k) => {
    checkIndex(v, next.length);
    k = stepsOf(k);
    const end = orbits.jump(v, k), root = roots[v], lap = kept(terms[root] + sums[next[root]]);
    // The walk is the climb from the depth of `v` to that of `end`, and a lap for each time that
    // it leaves the root.
    const climbed = depths[v] - depths[end], length = orbits.cycleLength(v);
    const laps = typeof k === "bigint"
      ? (k - BigInt(climbed)) / BigInt(length)
      : exact(k - climbed) / length;
    return kept(
      kept(sums[v] - sums[end]) + kept(lap * ((wide ? BigInt(laps) : Number(laps)) as number)),
    );
  };
}

/** The products of `values` along walks. */
export function productsAlong<T>(orbits: Orbits, values: T[], monoid: Monoid<T>): Products<T> {
  if (typeof monoid?.combine !== "function" || !("identity" in monoid)) {
    refuse("use the monoid", "it needs `identity` and `combine`");
  }
  if (values.includes(undefined as T)) refuse("use the values", "one of them is undefined");
  const { next, roots, depths, jumps } = orbits, { identity, combine } = monoid;
  // The product over the vertices that each jump leaves behind.
  const spans = values.slice();
  for (const v of orbits.order) {
    if (jumps[v] === next[v]) continue;
    spans[v] = combine(values[v], combine(spans[next[v]], spans[jumps[next[v]]]));
  }
  const climb = (product: T, v: number, depth: number): T => {
    while (depths[v] > depth) {
      const jumping = depths[jumps[v]] >= depth;
      product = combine(product, jumping ? spans[v] : values[v]);
      v = jumping ? jumps[v] : next[v];
    }
    return product;
  };
  return (v, k) => {
    checkIndex(v, next.length);
    k = stepsOf(k);
    const depth = depths[v];
    if (k <= depth) return climb(identity, v, depth - Number(k));
    const root = roots[v], length = orbits.cycleLength(v), rest = orbits.restOfLap(v, k);
    const laps = typeof k === "bigint"
      ? (k - BigInt(depth)) / BigInt(length)
      : (k - depth - rest) / length;
    let product = climb(identity, v, 0);
    if (laps > 0) {
      product = combine(product, power(climb(values[root], next[root], 0), laps, monoid));
    }
    return rest === 0 ? product : climb(combine(product, values[root]), next[root], length - rest);
  };
}

// The exponent is at least 1.
function power<T>(base: T, exponent: Numeric, { combine }: Monoid<T>): T {
  const bits = exponent.toString(2);
  let result = base;
  for (let i = 1; i < bits.length; i++) {
    result = combine(result, result);
    if (bits[i] === "1") result = combine(result, base);
  }
  return result;
}
