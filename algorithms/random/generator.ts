import { refuse } from "../internal/checks.ts";
import { Attempt, type InputShape, MISFIT } from "./attempt.ts";
import { Draw } from "./draw.ts";
import type { Random } from "./random.ts";

/**
 * What a `gen.ts` exports as `generate`. Given a `shape`, it makes a largest input of that kind, or
 * calls `onEased` if it had to settle for random values and lengths that may be shorter.
 */
export type Generate = (
  random: Random,
  size: number,
  shape?: InputShape,
  onEased?: () => void,
) => string;

const MOST_ATTEMPTS = 1000;
/** How many attempts keep to the shape, before any values will do. */
const STRICT_ATTEMPTS = 3;

/**
 * Makes a `generate` out of a function that draws one input and prints it. That is called again
 * whenever its values turn out not to fit, with a little more freedom each time. It throws after
 * 1,000 calls, or after 3 × 10^5 values for each unit of `size`; 3 × 10^7 for a largest input.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Random } from "./random.ts";
 *
 * const generate = generator((draw) => {
 *   const n = draw.count(1, 4);
 *   draw.print(n, draw.between(n, 10n ** 18n));
 * });
 * assert.equal(generate(new Random(1), 1, "greatest"), "4 1000000000000000000\n");
 * ```
 */
export function generator(describe: (draw: Draw) => void): Generate {
  return (random, size, shape, onEased) => {
    const limit = shape ? 3e7 : 3e5 * size;
    for (let tries = 0, work = 0; tries < MOST_ATTEMPTS && work <= limit; tries++) {
      const late = Math.max(0, tries - STRICT_ATTEMPTS), ease = late && late / 32 + work / 2e6;
      const attempt = new Attempt(
        random,
        size + (late >> 3),
        shape && late ? "random" : shape,
        ease,
        limit - work,
      );
      const draw = new Draw(attempt);
      try {
        describe(draw);
        if (shape && late) onEased?.();
        return draw.text;
      } catch (error) {
        if (error !== MISFIT) throw error;
        work += attempt.work;
      }
    }
    refuse("generate an input", "no values that were drawn kept all of its conditions");
  };
}
