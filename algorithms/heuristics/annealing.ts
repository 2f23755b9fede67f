import { checkOptions } from "../internal/arguments.ts";
import { checkNumber, refuse } from "../internal/checks.ts";
import { Random } from "../random/random.ts";
import { checkDeadline, type Deadline } from "./deadline.ts";

/** How long to anneal, and how hot. Give one of `deadline` and `steps`. */
export interface AnnealingOptions {
  /** The first temperature: a loss of this size is taken about one time in three. */
  readonly hot: number;
  /** The last temperature, above 0 and at most `hot`. */
  readonly cold: number;
  /** Cools from the first step until this moment. */
  readonly deadline?: Deadline;
  /** Cools over exactly this many steps, so that a run can be repeated. */
  readonly steps?: number;
  /** By default `new Random(0)`. */
  readonly random?: Random;
}

// The clock is read every `MOST_STRIDE` steps, or sooner if they take more than `SLICE` seconds.
const MOST_STRIDE = 128, SLICE = 0.0005;

// Past this many temperatures, the chance that a loss is taken is below 2^-53.
const HOPELESS = 37;

const DRAWS = 64;

/**
 * Simulated annealing, as a loop that you write: try a change at each step, and keep it if it is
 * accepted. The temperature falls geometrically. A step is O(1), and allocates nothing.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * // The least of a bumpy function. Going only downhill from 0 gets nowhere.
 * const cost = (x: number) => Math.abs(x - 30) + 3 * (x % 2);
 * const annealing = new Annealing({ hot: 5, cold: 0.1, steps: 10_000 });
 * let x = 0;
 * for (let turn = 0; annealing.next(); turn++) {
 *   const y = turn % 3 ? x + 1 : Math.max(0, x - 1 - turn % 2);
 *   if (annealing.accepts(cost(x) - cost(y))) x = y;
 * }
 * assert.equal(x, 30);
 * ```
 */
export class Annealing {
  readonly #hot: number;
  readonly #cold: number;
  readonly #deadline: Deadline | undefined;
  readonly #allSteps: number;
  readonly #random: Random;
  // Logarithms of uniform values. Drawn in bulk, they leave `accepts` small enough for V8 to inline:
  // a real that passes through a call is boxed.
  readonly #thresholds = new Float64Array(DRAWS);
  #drawn = 0;
  #steps = 0;
  // The step before which the temperature is set again.
  #due = 0;
  #stride = 1;
  #progress = 0;
  #temperature: number;
  // The seconds that were left at the first step, and at the last reading of the clock.
  #leftAtFirst = 0;
  #leftAtLast = 0;

  /** O(1). */
  constructor(options: AnnealingOptions) {
    checkOptions(options, "hot", "cold", "deadline", "steps", "random");
    const { hot, cold, deadline, steps, random = new Random(0) } = options;
    if (!(checkNumber(cold) > 0 && checkNumber(hot) >= cold && hot < Infinity)) {
      refuse(`cool from ${hot} to ${cold}`, "it needs finite temperatures with 0 < cold <= hot");
    }
    checkDeadline(deadline);
    if (deadline ? steps !== undefined : !(Number.isSafeInteger(steps) && steps! >= 0)) {
      refuse("anneal", "it needs either a deadline or a whole number of steps");
    }
    this.#temperature = this.#hot = hot;
    this.#cold = cold;
    this.#deadline = deadline;
    this.#allSteps = steps ?? Infinity;
    this.#random = random;
  }

  /** How many steps have begun. */
  get steps(): number {
    return this.#steps;
  }

  /** The share of the time, or of the steps, that has gone: from 0 to 1. */
  get progress(): number {
    return this.#progress;
  }

  /** The temperature of this step. */
  get temperature(): number {
    return this.#temperature;
  }

  /** Begins a step, or gives false once the time or the steps are used up. */
  next(): boolean {
    if (this.#steps >= this.#due && !this.#cool()) return false;
    this.#steps++;
    return true;
  }

  /**
   * Whether to keep a change that makes things better by `gain`: the rise of a score, or the fall
   * of a cost. A negative gain is kept with probability e^(gain / temperature).
   */
  accepts(gain: number): boolean {
    if (checkNumber(gain) < -HOPELESS * this.#temperature) return false;
    if (this.#drawn === 0) this.#draw();
    return gain >= this.#temperature * this.#thresholds[--this.#drawn];
  }

  #draw(): void {
    for (; this.#drawn < DRAWS; this.#drawn++) {
      this.#thresholds[this.#drawn] = Math.log(this.#random.float());
    }
  }

  #cool(): boolean {
    if (this.#deadline) {
      const left = this.#deadline.remaining(), took = this.#leftAtLast - left;
      if (this.#steps === 0) this.#leftAtFirst = left;
      this.#leftAtLast = left;
      this.#progress = left > 0 ? 1 - left / this.#leftAtFirst : 1;
      const stride = took > SLICE ? this.#stride * SLICE / took : 2 * this.#stride;
      this.#stride = this.#steps ? Math.min(Math.ceil(stride), MOST_STRIDE) : 1;
    } else {
      const left = this.#allSteps - this.#steps;
      this.#progress = left > 0 ? this.#steps / this.#allSteps : 1;
      this.#stride = Math.min(Math.ceil(this.#allSteps / 1000), MOST_STRIDE, left);
    }
    this.#temperature = this.#hot * (this.#cold / this.#hot) ** this.#progress;
    if (this.#progress === 1) return false;
    this.#due = this.#steps + this.#stride;
    return true;
  }
}
