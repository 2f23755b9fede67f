// With no statement, only samples: the few layouts that are common enough to be taken on trust.

import { settleKind, settleWidth, tokensOf } from "./constraints/types.ts";
import { layoutsOf } from "./layout/formats.ts";
import { recordsIn, type Scope, variablesIn } from "./layout/layout.ts";
import { type Reading, readingsIn, readInput, tokensAt, wordsOf } from "./layout/reading.ts";
import { ifClear, Unclear } from "./math/expr.ts";
import type { Model } from "./model.ts";
import type { Sample } from "./text.ts";

const LIST = "a_1 … a_n";
const WHOLE = [`n\n${LIST}`, `n k\n${LIST}`, `n\n${LIST}\nb_1 … b_n`, "n\ns_1s_2…s_n"];
const CASES = "t\ncase_1\n…\ncase_t";
/** A case may also be one short line. */
const LINES = ["n", "a b", "a b c", "a b c d"];

/** The model of the one common shape that all `samples` have, line by line. Else it throws `Unclear`. */
export function shapeOf(samples: readonly Sample[]): Model {
  const inputs = samples.map(({ input }) => wordsOf(input, true));
  const formats = [
    ...WHOLE.map((format) => [format]),
    ...[...WHOLE, ...LINES].map((format) => [CASES, format]),
  ];
  const fits = formats.flatMap((texts) => {
    const [root] = layoutsOf([{
      heading: "Input",
      blocks: texts.map((text) => ({ pre: true, text, depth: 0 })),
    }]);
    const readings = ifClear(() => inputs.map((words) => readInput(root, words)));
    return readings && isConvincing(root, readings, samples) ? { root, samples: readings } : [];
  });
  if (fits.length !== 1) throw new Unclear("the samples show no one common shape");

  const [fit] = fits;
  for (const variable of variablesIn(fit.root)) {
    const tokens = tokensOf(variable, fit.samples);
    settleKind(variable, tokens, []);
    settleWidth(variable, tokens, new Map([[variable, [0, 0]]]), []);
  }
  return {
    ...fit,
    constraints: [],
    hints: [],
    ranges: new Map(),
    pairs: [],
    edges: [],
    hasGrid: false,
  };
}

// Each count must be seen to matter: above 1 somewhere, and not always equal to its neighbour.
function isConvincing(
  root: Scope,
  readings: readonly Reading[],
  samples: readonly Sample[],
): boolean {
  const cases = recordsIn(root)?.scopes[0], [n, next] = (cases ?? root).variables;
  const all = readings.flatMap(readingsIn).filter(({ scope }) => scope === (cases ?? root));
  const hasList = (cases ?? root).variables.some(({ loops, spelling }) =>
    loops.length > 0 || spelling
  );
  if (
    hasList && !all.some((one) =>
      Number(tokensAt(one, n)) > 1 &&
      (next.letter !== "k" || tokensAt(one, n) !== tokensAt(one, next))
    )
  ) {
    return false;
  }
  if (!cases) return true;
  // Short lines after a count are as often one list as several cases: only an answer for each tells.
  const lines = ({ output = "" }: Sample): number => output.trim().split("\n").length;
  const answered = readings.every(({ records }, i) =>
    hasList ? lines(samples[i]) >= records.length : lines(samples[i]) === records.length
  );
  return answered && readings.some(({ records }) => records.length > 1);
}
