import { UserError } from "../cli/user_error.ts";
import { printable } from "../judging/text.ts";
import type { Objective } from "../workspace/problem.ts";
import type { Run } from "./runs.ts";
import { type Change, changesOf } from "./standing.ts";
import { columns, direction, outcome, percent, title, total } from "./words.ts";

/** Two runs side by side, for the terminal and for the page. */
export interface Comparison {
  readonly heading: string;
  readonly facts: readonly string[];
  readonly changes: readonly Change[];
  /** The cases that gained most and those that lost most. Each begins with its row of headings. */
  readonly tables: readonly (readonly string[][])[];
}

const LISTED = 10;

/** How `second` does against `first`, on the inputs that both have. */
export function compareRuns(first: Run, second: Run, way: Objective): Comparison {
  const changes = changesOf(first, second, way),
    names = [first, second].map(({ id }) => `run ${id}`);
  if (!changes.length) {
    throw new UserError(`Cannot compare ${names.join(" with ")}: they have no input in common`);
  }
  const [gained, lost] = [1, -1].map((sign) =>
    changes.filter(({ gain }) => sign * gain > 0).sort((a, b) => sign * (b.gain - a.gain) || 0)
  );
  const same = changes.length - gained.length - lost.length;
  return {
    heading: `Run ${second.id} against run ${first.id}`,
    facts: [
      `${title(first)}; total ${total(changes.map(({ before }) => before))}`,
      `${title(second)}; total ${total(changes.map(({ after }) => after))}`,
      `Inputs in common: ${changes.length}. Gained ${gained.length}, lost ${lost.length}, ` +
      `the same ${same}; ${direction(way)}`,
      ...first.scorer === second.scorer ? [] : ["The scorer changed between the two"],
    ],
    changes,
    tables: Object.entries({ "Gained most": gained, "Lost most": lost })
      .filter(([, list]) => list.length)
      .map(([name, list]) => [[name, ...names, "gain"], ...list.slice(0, LISTED).map(cellsOf)]),
  };
}

/** The name of a case, its two outcomes and its gain. */
export function cellsOf({ before, after, gain }: Change): string[] {
  const size = Number.isFinite(gain) ? percent(Math.abs(gain)) : "∞";
  return [printable(after.case), outcome(before), outcome(after), `${gain < 0 ? "-" : "+"}${size}`];
}

/** The lines for a terminal, or with `json` an object for each case. */
export function comparisonLines({ facts, changes, tables }: Comparison, json?: boolean): string[] {
  if (!json) return [...facts, ...tables.flatMap((table) => ["", ...columns(table)])];
  return changes.map(({ before, after, gain }) =>
    JSON.stringify({ case: after.case, before: before.score, after: after.score, gain })
  );
}
