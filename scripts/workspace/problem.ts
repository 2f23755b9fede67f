import { join } from "node:path";
import { type Kind, numbers, oneOf, texts } from "../cli/flag_values.ts";
import { writeAtomically } from "./files.ts";
import { formatVersioned, type Kinds, readVersioned } from "./versioned.ts";

/** The judges that a solver can be bundled for. */
export const TARGET_NAMES = [
  "atcoder",
  "atcoder-node",
  "atcoder-bun",
  "codeforces",
  "library-checker",
  "node",
] as const;

/** The name of a judge. */
export type TargetName = typeof TARGET_NAMES[number];

/** The ways to compare an output with the expected one. */
export const COMPARISONS = ["lines", "tokens", "exact"] as const;

/** A way to compare an output with the expected one. */
export type Comparison = typeof COMPARISONS[number];

/** Whether a higher score is better, or a lower one. */
export const OBJECTIVES = ["maximize", "minimize"] as const;

/** Which way a score improves. */
export type Objective = typeof OBJECTIVES[number];

/** The settings in a `problem.json`, which also holds the version of its format. */
export interface Problem {
  readonly url?: string;
  readonly target?: TargetName;
  /** In seconds. */
  readonly timeLimit?: number;
  /** In MiB. */
  readonly memoryLimit?: number;
  /** In MiB. */
  readonly outputLimit?: number;
  readonly compare?: Comparison;
  readonly tolerance?: number;
  readonly ignoreCase?: boolean;
  readonly interactive?: boolean;
  readonly objective?: Objective;
  /** Another solver, whose cases and settings this one shares. */
  readonly samplesOf?: string;
}

const text = texts("a string", () => true);
const yesOrNo: Kind<boolean> = {
  description: "true or false",
  accepts: (value) => typeof value === "boolean",
};

/** What each setting may be, in a file and as a flag. */
export const SETTINGS: Kinds<Problem> = {
  url: text,
  target: oneOf(TARGET_NAMES),
  timeLimit: numbers("a number of seconds above 0, up to 86400", (x) => x > 0 && x <= 86400),
  memoryLimit: numbers("a number of MiB above 0", (x) => x > 0),
  outputLimit: numbers("a number of MiB above 0, up to 1024", (x) => x > 0 && x <= 1024),
  compare: oneOf(COMPARISONS),
  tolerance: numbers("a number from 0 up", (x) => x >= 0),
  ignoreCase: yesOrNo,
  interactive: yesOrNo,
  objective: oneOf(OBJECTIVES),
  samplesOf: text,
};

/** The settings in `folder`; none if it has no `problem.json`. */
export function readProblem(folder: string): Problem {
  return readVersioned(join(folder, "problem.json"), SETTINGS);
}

/** The text of a `problem.json`. Settings that are undefined are left out. */
export function formatProblem(problem: Problem): string {
  return formatVersioned("problem.json", problem, SETTINGS);
}

/** Writes the `problem.json` of `folder`, in place of any that is there. */
export function writeProblem(folder: string, problem: Problem): void {
  writeAtomically(join(folder, "problem.json"), formatProblem(problem));
}
