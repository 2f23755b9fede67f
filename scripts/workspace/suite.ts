import { basename, dirname, join } from "node:path";
import { UserError } from "../cli/user_error.ts";
import { findTool } from "./atcoder_tools.ts";
import { findCases, type Found } from "./cases.ts";
import { isFile, isFolder } from "./files.ts";
import { refreshLink } from "./kit_link.ts";
import { type Problem, readProblem } from "./problem.ts";
import { shownPath, userPath, workspaceRoot } from "./roots.ts";
import { readSettings } from "./settings.ts";
import type { Solver } from "./solvers.ts";

/** What the user's flags say. Paths are as typed. */
export interface Overrides extends Problem {
  readonly samples?: string;
  readonly checker?: string;
  readonly interactor?: string;
}

const DEFAULTS = {
  target: "atcoder",
  timeLimit: 2,
  memoryLimit: 1024,
  outputLimit: 64,
  compare: "lines",
} as const satisfies Problem;

/** A problem's settings, with the defaults filled in. */
export type Settings = Problem & Required<Pick<Problem, keyof typeof DEFAULTS>>;

/** A solver, and all that decides how it is judged. Paths are absolute. */
export interface Suite extends Found {
  readonly solver: Solver;
  readonly settings: Settings;
  /** Where settings and helper programs are looked for; the first that has one wins. */
  readonly folders: readonly string[];
  readonly checker: string | undefined;
  readonly interactor: string | undefined;
}

/**
 * Gathers the cases and settings of `solver`: from the flags, else `--samples`, else its own, else
 * its workspace's. From here on its programs can import "cpkit", even in a fresh clone.
 */
export function loadSuite(solver: Solver, overrides: Overrides = {}): Suite {
  const { samples, checker, interactor, ...flagged } = overrides;
  if (samples !== undefined && !isFolder(userPath(samples))) {
    throw new UserError(`Cannot use --samples ${samples}: there is no such folder`);
  }
  new Set([solver.workspace, workspaceRoot()]).forEach(refreshLink);
  const { target } = readSettings(solver.workspace);
  const own = solver.samples.flatMap((folder) => withShared(folder, solver));
  const given = samples === undefined ? undefined : withShared(userPath(samples), solver);
  // The settings and the helpers of an `in/` are beside it.
  const above = given && basename(given[0]) === "in" ? [dirname(given[0])] : [];
  const folders = [...new Set([...given ?? [], ...above, ...own])];
  const layers = [DEFAULTS, { target }, ...folders.map(readProblem).reverse(), flagged];
  const entries = layers.flatMap(Object.entries).filter(([, value]) => value !== undefined);
  const referees = {
    checker: findHelper("checker", checker, folders),
    interactor: findHelper("interactor", interactor, folders),
  };
  return {
    solver,
    settings: Object.fromEntries(entries) as Settings,
    folders,
    ...casesOf(given ?? own),
    ...referees,
    ...referees.checker || referees.interactor ? {} : findTool(folders),
  };
}

/** The program that `--name` gives, else the first `name.ts`, `name.js` or `name` in `folders`. */
export function findHelper(
  name: string,
  flag: string | undefined,
  folders: readonly string[],
): string | undefined {
  if (flag === undefined) {
    const files = [`${name}.ts`, `${name}.js`, name, `${name}.exe`];
    return folders.flatMap((folder) => files.map((file) => join(folder, file))).find(isFile);
  }
  if (isFile(userPath(flag))) return userPath(flag);
  throw new UserError(`Cannot use --${name} ${flag}: there is no such file`);
}

/** Why `suite` gives nothing to judge, if it does not. */
export function whyEmpty({ cases, folders, settings, interactor }: Suite): string | undefined {
  const folder = shownPath(folders[0]);
  if (!cases.length) return `there are no cases in ${folder}`;
  if (settings.interactive && !interactor) {
    return `the problem is interactive, and there is no interactor.ts in ${folder}`;
  }
}

/** Throws if `suite` has an expected output with no input: a case would go unjudged. */
export function refuseOrphans({ solver, orphans }: Suite): void {
  if (!orphans.length) return;
  const names = orphans.slice(0, 3).map(shownPath).join(", ");
  const more = orphans.length > 3 ? ` and ${orphans.length - 3} more` : "";
  throw new UserError(`Cannot judge ${solver.name}: there is no input for ${names}${more}`);
}

/** `folder`, then the folders that `samplesOf` leads on to. */
function withShared(folder: string, solver: Solver, before: readonly string[] = []): string[] {
  const chain = [...before, folder], { samplesOf } = readProblem(folder);
  if (samplesOf === undefined) return chain;
  const next = join(solver.workspace, "samples", samplesOf);
  if (isFolder(next) && !chain.includes(next)) return withShared(next, solver, chain);
  const cause = chain.includes(next) ? "it leads in a circle" : `there is no ${shownPath(next)}`;
  const file = shownPath(join(folder, "problem.json"));
  throw new UserError(`Cannot follow "samplesOf" in ${file}: ${cause}`);
}

/** The cases of all `folders`. One whose name is taken goes by the path of its input. */
function casesOf(folders: readonly string[]): Found {
  const { cases, orphans } = findCases(...folders), taken = new Set<string>();
  const named = cases.map((found) => {
    const name = taken.has(found.name) ? shownPath(found.input) : found.name;
    taken.add(name);
    return { ...found, name };
  });
  return { cases: named, orphans };
}
