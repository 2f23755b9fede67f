// What can be written for the user from a problem's statement, or else from its samples.

import { answerIn } from "../statement/answer.ts";
import { type GeneratorFile, generatorOf } from "../statement/generator/generator.ts";
import { type Code, readingCode } from "../statement/code/reading.ts";
import { Unclear } from "../statement/math/expr.ts";
import { modelOf } from "../statement/model.ts";
import { shapeOf } from "../statement/shapes.ts";
import { UNWRITTEN } from "../workspace/naive.ts";
import type { Draft } from "./draft.ts";

/** The starts of a problem's files. What is missing could not be made, and `why` says the cause. */
export interface Starters {
  readonly solver?: Code;
  readonly naive?: Code;
  readonly generator?: GeneratorFile;
  readonly why?: string;
}

/** How `why` begins where there is no code for the solver. */
export const NO_CODE = "No reading code";

/** In characters, for all the samples. Real ones have a few thousand. */
const LARGEST = 100_000;

/** The starters for `draft`. An interactive problem has none, nor has one without samples. */
export function startersOf(
  { languages, samples, settings }: Pick<Draft, "languages" | "samples" | "settings">,
): Starters {
  if (settings.interactive || samples.length === 0) return {};
  let starters: Starters = {};
  try {
    if (samples.reduce((size, { input }) => size + input.length + 100, 0) > LARGEST) {
      throw new Unclear("its samples are too large to try it on");
    }
    if (!languages) return { solver: readingCode(shapeOf(samples)) };
    const model = modelOf(languages, samples), answer = answerIn(languages.flat(), samples);
    starters = { solver: readingCode(model, answer), naive: readingCode(model, answer, UNWRITTEN) };
    return { ...starters, generator: generatorOf(model) };
  } catch (error) {
    // Whatever goes wrong here, the problem and its samples must still be saved.
    const cause = error instanceof Unclear
      ? error.message
      : `it could not be worked out (${error})`;
    return { ...starters, why: `${starters.solver ? "No generator" : NO_CODE}: ${cause}` };
  }
}
