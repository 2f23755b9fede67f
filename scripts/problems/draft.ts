import type { Sample } from "../statement/text.ts";
import type { Problem } from "../workspace/problem.ts";

/** A problem on its way into the workspace. All but `name` is text from outside, and not trusted. */
export interface Draft {
  /** The solver's name, already safe as a path under `solvers/`. */
  readonly name: string;
  readonly title?: string;
  readonly settings: Problem;
  readonly samples: readonly Sample[];
  /** What the user must know before they solve it. Shown, and put at the top of the solver. */
  readonly warnings: readonly string[];
}

/** `text` as one short line that can neither end a comment nor steer a terminal. */
export function oneLine(text: string): string {
  return text.slice(0, 300).replace(/[\s\p{C}]+/gu, " ").trim();
}
