import type { FlagValues } from "../cli/command.ts";
import { UserError } from "../cli/user_error.ts";
import { workspaceRoot } from "../workspace/roots.ts";
import { findSolvers, listSolvers } from "../workspace/solvers.ts";
import { loadSuite, type Overrides, type Suite, whyEmpty } from "../workspace/suite.ts";
import type { TARGET_FLAGS } from "./flags.ts";
import { findRuntime, type Runtime, versionNote } from "./runtime.ts";

/** The suites of the solvers named; with none named, those of all that have something to judge. */
export function selectSuites(operands: readonly string[], overrides: Overrides): Suite[] {
  if (operands.length) return findSolvers(operands).map((solver) => loadSuite(solver, overrides));
  const suites = listSolvers().map((solver) => loadSuite(solver, overrides));
  if (!suites.length) {
    throw new UserError(`Cannot find a solver: ${workspaceRoot()} has none under solvers/`);
  }
  if (suites.every(whyEmpty)) return suites;
  return suites.filter((suite) => {
    const cause = whyEmpty(suite);
    if (cause) console.error(`Skipping ${suite.solver.name}: ${cause}`);
    return !cause;
  });
}

/** Throws unless each of `suites` has something to judge. */
export function requireCases(suites: readonly Suite[]): void {
  const empty = suites.find(whyEmpty);
  if (empty) throw new UserError(`Cannot judge ${empty.solver.name}: ${whyEmpty(empty)}`);
}

/** The runtime of each suite's target, if the flags ask for the submissions themselves to run. */
export async function selectRuntimes(
  suites: readonly Suite[],
  flags: FlagValues<typeof TARGET_FLAGS>,
): Promise<(suite: Suite) => Runtime | undefined> {
  const runtimes = new Map<string, Runtime>();
  if (flags.target !== undefined || flags.runtime !== undefined) {
    for (const target of new Set(suites.map(({ settings }) => settings.target))) {
      const runtime = await findRuntime(target, flags.runtime);
      const note = versionNote(runtime, target);
      if (note) console.error(note);
      runtimes.set(target, runtime);
    }
  }
  return ({ settings }) => runtimes.get(settings.target);
}
