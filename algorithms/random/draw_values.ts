import { refuse } from "../internal/checks.ts";
import type { Integer } from "../internal/integers.ts";
import { type Attempt, MISFIT } from "./attempt.ts";
import type { Random } from "./random.ts";

const MOST_REFUSALS = 200;

/** The part of {@link Draw} that gives single values. Both ends of a range are included. */
export class DrawValues {
  protected readonly attempt: Attempt;
  // The last value drawn anywhere in its range, for inputs whose values are all equal.
  #last: readonly [lo: Integer, hi: Integer, value: Integer] | undefined;
  #counts = 0;

  constructor(attempt: Attempt) {
    this.attempt = attempt;
  }

  /** The generator's own source, for whatever else is to be drawn. */
  get random(): Random {
    return this.attempt.random;
  }

  /** A length from `lo` to `hi`: at most `size` above `lo`, but `hi` in a largest input. O(1). */
  count(lo: number, hi: number): number {
    const { shape, size } = this.attempt;
    // The first length leaves room for those that share a bound with it.
    const fair = shape === "halved" ? (lo + hi) / 2 : shape === "square" ? Math.sqrt(hi) : hi;
    const most = this.#counts++ > 0 ? hi : shape === "wide" ? lo : fair;
    return this.#length(lo, most < hi ? Math.min(hi, Math.max(Math.ceil(lo), most)) : hi, size);
  }

  /** As `count`, for an N that makes 2^N values. O(1). */
  exponent(lo: number, hi: number): number {
    return this.#length(lo, hi, Math.log2(this.attempt.size));
  }

  /** As `count`, for how many parts share a total. A largest input has `few`, unless `many`. O(1). */
  parts(lo: number, hi: number, few = 1): number {
    const { shape, size } = this.attempt;
    const most = shape && shape !== "many" ? Math.min(hi, Math.max(Math.ceil(lo), few)) : hi;
    return this.#length(lo, most, size);
  }

  /** An integer from `lo` to `hi`, often at or near an end, or near 0. A bigint if either is. O(1). */
  between(lo: number, hi: number): number;
  between(lo: Integer, hi: Integer): bigint;
  between(lo: Integer, hi: Integer): Integer {
    const [first, last] = integersIn(lo, hi), wide = typeof first === "bigint";
    const { at, step } = this.attempt.aim(Number(last - first));
    // Each branch is the same arithmetic on numbers and on bigints.
    const like = (n: number): number => (wide ? BigInt(n) : n) as number;
    if (at === "low" || at === "zero" && first >= 0) return first + like(step);
    if (at === "high" || at === "zero" && last <= 0) return last - like(step);
    if (at === "zero") {
      const value = like(this.random.chance() ? step : 0 - step);
      return value < first ? first : value > last ? last : value;
    }
    if (at !== "same" || this.#last?.[0] !== first || this.#last[1] !== last) {
      this.#last = [first, last, this.random.int(first, last + like(1))];
    }
    return this.#last[2];
  }

  /** The text of a real from `lo` to `hi`, with `digits` digits after the point. O(1). */
  decimal(lo: number, hi: number, digits: number): string {
    const scale = 10 ** digits, scaled = (x: number): number => Number((x * scale).toPrecision(15));
    return (this.between(scaled(lo), scaled(hi)) / scale).toFixed(digits);
  }

  /** One of `options`. The last is the greatest. O(1). */
  pick<T>(options: readonly T[]): T {
    return options[this.between(0, options.length - 1)];
  }

  /** A vertex from `lo` to `hi` to hang the next one from: `hi` in a path, `lo` in a star. O(1). */
  parent(lo: number, hi: number): number {
    const { shape, refusals } = this.attempt;
    return refusals > 0 || shape !== "path" && shape !== "star"
      ? this.between(lo, hi)
      : integersIn(lo, hi)[Number(shape === "path")];
  }

  /** The first value from `make` that passes `test`. After 200 tries the input is begun again. */
  until<T>(make: () => T, test: (value: T) => boolean): T {
    const { attempt } = this, before = attempt.refusals;
    for (let tries = 0; tries < MOST_REFUSALS; tries++, attempt.refusals++) {
      attempt.spend(1);
      const value = make();
      if (!test(value)) continue;
      attempt.refusals = before;
      return value;
    }
    throw MISFIT;
  }

  /** Begins the input again, unless `condition` holds. */
  require(condition: boolean): void {
    if (!condition) throw MISFIT;
  }

  #length(lo: number, hi: number, reach: number): number {
    const [first, last] = integersIn(lo, hi);
    return first + this.attempt.length(last - first, reach);
  }
}

/** The first and last integer from `lo` to `hi`. They are bigints if either is, whatever the type. */
export function integersIn(lo: Integer, hi: Integer): [number, number] {
  const wide = typeof lo === "bigint" || typeof hi === "bigint";
  const whole = (end: Integer, round: (x: number) => number): number => {
    if (typeof end !== "bigint" && !(Math.abs(end) < 2 ** 53)) {
      refuse(`draw from ${lo} to ${hi}`, "each end must be a number within 2^53, or a bigint");
    }
    return (typeof end === "bigint" ? end : wide ? BigInt(round(end)) : round(end) + 0) as number;
  };
  if (lo > hi) throw MISFIT;
  const first = whole(lo, Math.ceil), last = whole(hi, Math.floor);
  if (first > last) throw MISFIT;
  return [first, last];
}
