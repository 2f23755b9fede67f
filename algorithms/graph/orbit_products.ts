import { checkIndex, checkTerm, exact, refuse } from "../internal/checks.ts";
import { toBigint } from "../internal/integers.ts";
import { isWide, type Numeric } from "../internal/wide.ts";
import type { Monoid } from "../ranges/monoid.ts";
import { checkSteps, type Orbits } from "./orbits.ts";

type Products<T> = (v: number, k: Numeric) => T;

/** The exact sums of `values` along walks. */
export function sumsAlong(orbits: Orbits, values: Numeric[]): Products<Numeric> {
  if (isWide(values)) {
    const sum: Monoid<bigint> = { identity: 0n, combine: (a, b) => a + b };
    return productsAlong(orbits, values.map(toBigint), sum, (lap, laps) => lap * BigInt(laps));
  }
  const sum: Monoid<number> = { identity: 0, combine: (a, b) => exact(a + b) };
  const terms = (values as number[]).map(checkTerm);
  return productsAlong(orbits, terms, sum, (lap, laps) => exact(lap * Number(laps)));
}

/** The products of `values` along walks. `repeat` gives a power, for an exponent of 1 or more. */
export function productsAlong<T>(
  orbits: Orbits,
  values: T[],
  monoid: Monoid<T>,
  repeat = (lap: T, laps: Numeric): T => power(lap, laps, monoid),
): Products<T> {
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
      const fits = depths[jumps[v]] >= depth;
      product = combine(product, fits ? spans[v] : values[v]);
      v = fits ? jumps[v] : next[v];
    }
    return product;
  };
  return (v, k) => {
    checkIndex(v, next.length);
    checkSteps(k);
    const depth = depths[v];
    if (k <= depth) return climb(identity, v, depth - Number(k));
    const root = roots[v], length = orbits.cycleLength(v), rest = orbits.restOfLap(v, k);
    const laps = typeof k === "bigint"
      ? (k - BigInt(depth)) / BigInt(length)
      : (k - depth - rest) / length;
    let product = climb(identity, v, 0);
    if (laps > 0) product = combine(product, repeat(climb(values[root], next[root], 0), laps));
    return rest === 0 ? product : climb(combine(product, values[root]), next[root], length - rest);
  };
}

function power<T>(base: T, exponent: Numeric, { combine }: Monoid<T>): T {
  const bits = exponent.toString(2);
  let result = base;
  for (let i = 1; i < bits.length; i++) {
    result = combine(result, result);
    if (bits[i] === "1") result = combine(result, base);
  }
  return result;
}
