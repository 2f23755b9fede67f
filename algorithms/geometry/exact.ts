// The polynomials whose signs decide everything. Each is first found in doubles, with a bound on its
// error. Where that leaves doubt, integers are put right by their low 32 bits, which `Math.imul` gets
// exactly. Only what remains takes bigints, which are exact for reals too: a double is a fraction.

import { checkTerm } from "../internal/checks.ts";
import type { Numeric } from "../internal/wide.ts";
import type { Columns, Point } from "./point.ts";

/** A result is trusted if it is this share of its terms: for its sign, or for about 12 digits. */
export const SIGN = 1e-15, DIGITS = 1e-3;

// Underflow spoils the bounds below this; with terms below the other, the error is under 2^31.
const TINY = 1e-290, CORRECTABLE = 1e24;

/** `values` times 2^shift, with a `shift` that makes them all integers. */
export function scaled(values: Numeric[]): { integers: bigint[]; shift: number } {
  const shifts: number[] = [];
  let shift = 0;
  const integers = values.map((value) => {
    let own = 0;
    if (typeof value !== "bigint") {
      for (checkTerm(value); !Number.isInteger(value); value *= 65536) own += 16;
    }
    shifts.push(own);
    shift = Math.max(shift, own);
    return BigInt(value);
  });
  if (shift > 0) shifts.forEach((own, i) => integers[i] <<= BigInt(shift - own));
  return { integers, shift };
}

/** About `value / 2^shift`, and 0 only if that is. */
export function unscaled(value: bigint, shift: number): number {
  for (; !Number.isFinite(Number(value)) && shift > 0; shift -= 512) value >>= 512n;
  const half = 2 ** (-shift / 2), rounded = Number(value);
  return rounded * half * half || Math.sign(rounded) * Number.MIN_VALUE;
}

/** The value, rounded only at the end, of a polynomial whose terms all have the given degree. */
export function evaluate(
  values: Numeric[],
  degree: number,
  polynomial: (integers: bigint[]) => bigint,
): number {
  const { integers, shift } = scaled(values);
  return unscaled(polynomial(integers), degree * shift);
}

/** (b - a) × (d - c), with the right sign. */
export function crossOf(a: Point, b: Point, c: Point, d: Point, trust = SIGN): number {
  return determinant(b[0], a[0], d[1], c[1], b[1], a[1], d[0], c[0], trust);
}

/** 1 if going from `a` to `b` to `c` turns left, -1 if right, and else 0. */
export function turnOf(a: Point, b: Point, c: Point): number {
  return Math.sign(crossOf(a, b, a, c));
}

/** (b - a) · (d - c), with the right sign. */
export function dotOf(a: Point, b: Point, c: Point, d: Point, trust = SIGN): number {
  return determinant(b[0], a[0], d[0], c[0], a[1], b[1], d[1], c[1], trust);
}

/** `crossOf` for the points at four indices of two columns. */
export function crossAt({ xs, ys }: Columns, a: number, b: number, c: number, d: number): number {
  return determinant(xs[b], xs[a], ys[d], ys[c], ys[b], ys[a], xs[d], xs[c], SIGN);
}

/**
 * (a - b)(c - d) - (e - f)(g - h). With `DIGITS` it is exact for integers, as far as a double can be.
 * It is kept short so that V8 inlines it.
 */
// deno-fmt-ignore
export function determinant(
  a: Numeric, b: Numeric, c: Numeric, d: Numeric,
  e: Numeric, f: Numeric, g: Numeric, h: Numeric,
  trust: number,
): number {
  const left = gap(b, a) * gap(d, c), right = gap(f, e) * gap(h, g);
  const rough = left - right, terms = Math.abs(left) + Math.abs(right);
  const whole = trust === SIGN || terms <= Number.MAX_SAFE_INTEGER;
  if (Math.abs(rough) > trust * terms + TINY && whole) return rough;
  return settle(a, b, c, d, e, f, g, h);
}

// deno-fmt-ignore
function settle(
  a: Numeric, b: Numeric, c: Numeric, d: Numeric,
  e: Numeric, f: Numeric, g: Numeric, h: Numeric,
): number {
  if (
    isShort(a) && isShort(b) && isShort(c) && isShort(d) &&
    isShort(e) && isShort(f) && isShort(g) && isShort(h)
  ) {
    const left = (a - b) * (c - d), right = (e - f) * (g - h);
    if (Math.abs(left) + Math.abs(right) < CORRECTABLE) {
      return corrected(left - right, Math.imul(a - b, c - d) - Math.imul(e - f, g - h));
    }
  }
  return evaluate([a, b, c, d, e, f, g, h], 2, productsApart);
}

function productsApart([a, b, c, d, e, f, g, h]: bigint[]): bigint {
  return (a - b) * (c - d) - (e - f) * (g - h);
}

/** |b - a|² - |d - c|², with the right sign. */
export function squaresApart(a: Point, b: Point, c: Point, d: Point, trust = SIGN): number {
  const p = gap(a[0], b[0]), q = gap(a[1], b[1]), r = gap(c[0], d[0]), s = gap(c[1], d[1]);
  const left = p * p + q * q, right = r * r + s * s, rough = left - right;
  if (Math.abs(rough) > trust * (left + right) + TINY) return rough;
  if (left + right < CORRECTABLE && onLattice(a) && onLattice(b) && onLattice(c) && onLattice(d)) {
    return corrected(rough, Math.imul(p, p) + Math.imul(q, q) - Math.imul(r, r) - Math.imul(s, s));
  }
  return evaluate(
    [a[0], a[1], b[0], b[1], c[0], c[1], d[0], d[1]],
    2,
    ([ax, ay, bx, by, cx, cy, dx, dy]) => norm(bx - ax, by - ay) - norm(dx - cx, dy - cy),
  );
}

/** Positive if `p` is inside the circle that runs counterclockwise through `a`, `b` and `c`. */
export function circlePower(a: Point, b: Point, c: Point, p: Point): number {
  const ax = gap(p[0], a[0]), ay = gap(p[1], a[1]), bx = gap(p[0], b[0]), by = gap(p[1], b[1]);
  const cx = gap(p[0], c[0]), cy = gap(p[1], c[1]);
  const aa = ax * ax + ay * ay, bb = bx * bx + by * by, cc = cx * cx + cy * cy;
  const rough = aa * (bx * cy - by * cx) + bb * (cx * ay - cy * ax) + cc * (ax * by - ay * bx);
  // No cross product's terms pass the mean of the two squares.
  if (Math.abs(rough) > 2 * SIGN * (aa * bb + bb * cc + cc * aa) + TINY) return rough;
  return evaluate([a[0], a[1], b[0], b[1], c[0], c[1], p[0], p[1]], 4, (all) => {
    const [ax, ay, bx, by, cx, cy] = all.map((value, i) => value - all[6 + i % 2]);
    return norm(ax, ay) * (bx * cy - by * cx) + norm(bx, by) * (cx * ay - cy * ax) +
      norm(cx, cy) * (ax * by - ay * bx);
  });
}

/** `to - from`, rounded once. */
export function gap(from: Numeric, to: Numeric): number {
  // Adding -0 changes no value, but keeps V8 from compiling for small integers, which overflow later.
  return typeof from === "number" && typeof to === "number" ? to + -0 - from : wideGap(from, to);
}

function wideGap(from: Numeric, to: Numeric): number {
  if (typeof from === "bigint" && typeof to === "bigint") return Number(to - from);
  return evaluate([from, to], 1, ([a, b]) => b - a);
}

export function norm(x: bigint, y: bigint): bigint {
  return x * x + y * y;
}

// An integer that is exact less any other such.
function isShort(value: Numeric): value is number {
  return Number.isInteger(value) && Math.abs(value as number) < 4e15;
}

function onLattice(point: Point): boolean {
  return isShort(point[0]) && isShort(point[1]);
}

// The integer that is nearest to `rough` and has the low 32 bits of `low`.
function corrected(rough: number, low: number): number {
  return rough + (low - (rough | 0) | 0);
}
