import { join } from "node:path";
import { type Kind, numbers, oneOf } from "../cli/flag_values.ts";
import { UserError } from "../cli/user_error.ts";
import { isFile, readText, writeAtomically } from "./files.ts";
import { shownPath } from "./roots.ts";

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
  readonly interactive?: boolean;
  readonly objective?: Objective;
  /** Another solver, whose cases and settings this one shares. */
  readonly samplesOf?: string;
}

const VERSION = 1;

const text: Kind<string> = {
  description: "a string",
  accepts: (value) => typeof value === "string",
};

/** What each setting may be, in a file and as a flag. */
export const SETTINGS: { readonly [Name in keyof Problem]-?: Kind<NonNullable<Problem[Name]>> } = {
  url: text,
  target: oneOf(TARGET_NAMES),
  timeLimit: numbers("a number of seconds above 0, up to 86400", (x) => x > 0 && x <= 86400),
  memoryLimit: numbers("a number of MiB above 0", (x) => x > 0),
  outputLimit: numbers("a number of MiB above 0, up to 1024", (x) => x > 0 && x <= 1024),
  compare: oneOf(COMPARISONS),
  tolerance: numbers("a number from 0 up", (x) => x >= 0),
  interactive: { description: "true or false", accepts: (value) => typeof value === "boolean" },
  objective: oneOf(OBJECTIVES),
  samplesOf: text,
};

/** The settings in `folder`; none if it has no `problem.json`. */
export function readProblem(folder: string): Problem {
  const path = join(folder, "problem.json");
  if (!isFile(path)) return {};
  const source = readText(path);
  try {
    return parseProblem(source);
  } catch (error) {
    throw new UserError(`Cannot read ${shownPath(path)}: ${(error as Error).message}`);
  }
}

/** The text of a `problem.json`. Settings that are undefined are left out. */
export function formatProblem(problem: Problem): string {
  const source = JSON.stringify({ version: VERSION, ...problem }, null, 2);
  try {
    parseProblem(source);
  } catch (error) {
    throw new UserError(`Cannot write problem.json: ${(error as Error).message}`);
  }
  return `${source}\n`;
}

/** Writes the `problem.json` of `folder`, in place of any that is there. */
export function writeProblem(folder: string, problem: Problem): void {
  writeAtomically(join(folder, "problem.json"), formatProblem(problem));
}

function parseProblem(source: string): Problem {
  const { version, ...settings } = JSON.parse(source) ?? {};
  if (version !== VERSION) {
    const found = version === undefined ? "none" : JSON.stringify(version);
    throw new Error(`this cpkit reads "version": ${VERSION}, and the file has ${found}`);
  }
  for (const [name, value] of Object.entries(settings)) {
    if (!Object.hasOwn(SETTINGS, name)) {
      throw new Error(`"${name}" is not one of ${Object.keys(SETTINGS).join(", ")}`);
    }
    const kind: Kind<unknown> = SETTINGS[name as keyof Problem];
    if (value === null) delete settings[name];
    else if (!kind.accepts(value)) {
      throw new Error(`"${name}" is ${JSON.stringify(value)}, which is not ${kind.description}`);
    }
  }
  return settings;
}
