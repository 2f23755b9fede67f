import { Unclear } from "../math/expr.ts";
import type { Sample, Section } from "../text.ts";
import { layoutsOf } from "./formats.ts";
import { type Scope, variablesIn } from "./layout.ts";
import { type Reading, readInput, wordsOf } from "./reading.ts";

const MOST_VARIABLES = 60;

/** The first layout, in any of `languages`, that reads every sample. Else it throws `Unclear`. */
export function fittingLayout(
  languages: readonly (readonly Section[])[],
  samples: readonly Sample[],
): { root: Scope; samples: Reading[] } {
  if (samples.length === 0) throw new Unclear("there is no sample to try it on");
  const failures: Unclear[] = [];
  const attempt = <T>(read: () => T): T[] => {
    try {
      return [read()];
    } catch (error) {
      if (!(error instanceof Unclear)) throw error;
      failures.push(error);
      return [];
    }
  };
  // The short samples go first, so that a wrong layout fails soon.
  const inputs = samples.map(({ input }) => wordsOf(input)).sort((a, b) => a.length - b.length);
  for (const sections of languages.filter((sections) => sections.length > 1).slice(0, 2)) {
    for (const root of attempt(() => layoutsOf(sections)).flat()) {
      if (variablesIn(root).length > MOST_VARIABLES) {
        throw new Unclear(`its format has over ${MOST_VARIABLES} variables`);
      }
      const [readings] = attempt(() => inputs.map((input) => readInput(root, input)));
      if (readings) return { root, samples: readings };
    }
  }
  throw failures[0] ?? new Unclear("the statement shows no format of the input");
}
