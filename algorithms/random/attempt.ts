// One try at a generated input: how large it is to be, and which values it leans to.

import type { Random } from "./random.ts";

/**
 * A kind of largest input. Every length is the greatest, and the values are `random`, all
 * `greatest`, all `equal` or `sorted`. A tree is a `path` or a `star`. `many` has as many test
 * cases, or strings, as a limit on their total allows. Where the first length takes room from a
 * later one, it is its least in `wide`, half way in `halved`, and the root of its greatest in `square`.
 */
export type InputShape =
  | "random"
  | "greatest"
  | "equal"
  | "sorted"
  | "path"
  | "star"
  | "many"
  | "wide"
  | "halved"
  | "square";

/** Thrown when the values drawn so far leave no way to go on. Making no stack trace keeps it cheap. */
export const MISFIT: symbol = Symbol.for("cpkit.misfit");

/** Where a value is drawn: `step` inside an end of its range or away from 0, or else anywhere. */
export interface Aim {
  readonly at: "low" | "high" | "zero" | "any" | "same";
  readonly step: number;
}

/** Up to this size, values in wide ranges stay near 0, so that a naive solver can loop over them. */
const MODEST_SIZE = 8;
const NARROW = 100;
const LEANINGS = ["zero", "zero", "ends", "high", "any", "scale"] as const;

/** The state that the methods of a `Draw` share. */
export class Attempt {
  /** How many values have been asked for. */
  work = 0;
  /** How often the value being drawn has been turned down. */
  refusals = 0;
  // What the list being drawn leans to; outside any list, each value chooses.
  #leaning: typeof LEANINGS[number] | "mixed" | undefined;
  #singles = 0;

  /** The attempt fails once `work` passes `limit`. Each unit of `ease` may halve the lengths. */
  constructor(
    readonly random: Random,
    readonly size: number,
    readonly shape: InputShape | undefined,
    readonly ease: number,
    readonly limit: number,
  ) {}

  /** Accounts for `n` more values. */
  spend(n: number): void {
    if (!((this.work += n) <= this.limit)) throw MISFIT;
  }

  /** Calls `make`, whose values then all lean the same way. */
  asList<T>(make: () => T): T {
    const outer = this.#leaning;
    this.#leaning ??= this.random.chance(0.3) ? "mixed" : this.random.pick(LEANINGS);
    try {
      return make();
    } finally {
      this.#leaning = outer;
    }
  }

  /** How far above its least a length is, of at most `span`. A small input stays within `reach`. */
  length(span: number, reach: number): number {
    const { random, ease, refusals } = this;
    if (!this.shape) {
      const most = Math.min(span, Math.floor(reach) + (refusals >> 2));
      return random.chance(0.2) ? random.pick([0, most]) : random.int(0, most + 1);
    }
    const greatest = Math.floor(span * 2 ** -(ease && ease * random.float()));
    return greatest - (refusals && random.int(0, Math.min(greatest, refusals ** 2) + 1));
  }

  /** Where to draw a value from a range whose ends are `span` apart. */
  aim(span: number): Aim {
    const { random, shape, size, refusals } = this;
    if (shape) {
      // The first few single values are limits such as K, which decide the work as lengths do.
      const isLimit = shape !== "random" && !this.#leaning && this.#singles++ < 4;
      if (isLimit || shape === "greatest") return { at: refusals > 0 ? "any" : "high", step: 0 };
      return { at: shape === "equal" && refusals === 0 ? "same" : "any", step: 0 };
    }
    const near = (at: Aim["at"], reach: number): Aim => ({
      at,
      step: random.int(0, Math.min(span, Math.floor(reach) + refusals ** 2) + 1),
    });
    const own = this.#leaning && this.#leaning !== "mixed" ? this.#leaning : random.pick(LEANINGS);
    if (own === "zero" || size <= MODEST_SIZE && span > NARROW) return near("zero", 2 * size);
    if (own === "ends") return near(random.pick(["low", "high"]), Number(random.chance(0.3)));
    if (own === "high") return near("high", size / 4);
    if (own === "scale") return near("zero", Math.min(span, 2 ** 52) ** random.float());
    return { at: "any", step: 0 };
  }
}
