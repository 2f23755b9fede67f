import type { Sample, Section } from "../statement/text.ts";
import type { Problem } from "../workspace/problem.ts";

/** A problem on its way into the workspace. All but `name` is text from outside, and not trusted. */
export interface Draft {
  /** The solver's name, already safe as a path under `solvers/`. */
  readonly name: string;
  readonly title?: string;
  readonly settings: Problem;
  readonly samples: readonly Sample[];
  /** The statement in each of its languages, if it came with the problem. */
  readonly languages?: readonly (readonly Section[])[];
  /** What the user must know before they solve it. Shown, and put at the top of the solver. */
  readonly warnings: readonly string[];
}

/** A problem with more samples than this is refused. */
export const MOST_SAMPLES = 500;

/** The warning for a problem whose expected outputs are only examples. */
export const SEVERAL_ANSWERS = "Several answers may be right: it needs a checker.ts";

/** `text` as one short line that can neither end a comment nor steer a terminal. */
export function oneLine(text: string): string {
  return text.slice(0, 300).replace(/[\s\p{C}]+/gu, " ").trim();
}
