// What a command will judge, and on what. It says on stderr where that is not what was asked for.

import { TARGETS } from "../build/targets.ts";
import type { FlagValues } from "../cli/command.ts";
import { UserError } from "../cli/user_error.ts";
import type { TARGET_FLAGS } from "../judging/flags.ts";
import type { Stage } from "../judging/program.ts";
import { cannotRun, findRuntime, type Runtime } from "../judging/runtime.ts";
import type { TargetName } from "../workspace/problem.ts";
import { workspaceRoot } from "../workspace/roots.ts";
import { findSolvers, listSolvers } from "../workspace/solvers.ts";
import {
  loadSuite,
  type Overrides,
  refuseOrphans,
  type Suite,
  whyEmpty,
} from "../workspace/suite.ts";

/** The suites of the solvers named; with none named, those of all that have something to judge. */
export function selectSuites(operands: readonly string[], overrides: Overrides): Suite[] {
  if (operands.length) return findSolvers(operands).map((solver) => loadSuite(solver, overrides));
  const suites = listSolvers().map((solver) => loadSuite(solver, overrides));
  if (!suites.length) {
    throw new UserError(`Cannot find a solver: ${workspaceRoot()} has none under solvers/`);
  }
  if (suites.every(whyEmpty)) return suites;
  return suites.filter((suite) => {
    const cause = !suite.orphans.length && whyEmpty(suite);
    if (cause) console.error(`Skipping ${suite.solver.name}: ${cause}`);
    return !cause;
  });
}

/** Throws unless each of `suites` has something to judge. */
export function requireCases(suites: readonly Suite[]): void {
  suites.forEach(refuseOrphans);
  const empty = suites.find(whyEmpty);
  if (empty) throw new UserError(`Cannot judge ${empty.solver.name}: ${whyEmpty(empty)}`);
}

/**
 * Finds where each of `suites` runs. A target's runtime that is not installed is an error if a flag
 * asked for it; else Deno stands in.
 */
export async function selectStages(
  suites: readonly Suite[],
  flags: FlagValues<typeof TARGET_FLAGS> = {},
): Promise<(suite: Suite) => Stage> {
  const asked = flags.target !== undefined || flags.runtime !== undefined;
  const runtimes = new Map<TargetName, Runtime>();
  for (const target of new Set(suites.map(({ settings }) => settings.target))) {
    const kind = TARGETS[target].runtime;
    // This process is that runtime already.
    if (kind === "deno" && !asked) continue;
    const runtime = await findRuntime(target, flags.runtime), note = runtimeNote(runtime, target);
    if (asked && runtime.kind !== kind) throw new UserError(notOnPath(target));
    if (note) console.error(note);
    runtimes.set(target, runtime);
  }
  return ({ settings }) => ({ settings, runtime: runtimes.get(settings.target), asBundle: asked });
}

/** A line to show if `runtime` is not what the judge of `target` has. */
export function runtimeNote({ kind, version }: Runtime, target: TargetName): string | undefined {
  const judge = TARGETS[target];
  if (kind !== judge.runtime) return `${notOnPath(target)}. The solver ran on Deno instead`;
  // The judges behind `node` have no one version.
  if (version === judge.version || target === "node") return;
  return `Running on ${kind} ${version}, but ${target} has ${judge.version}`;
}

function notOnPath(target: TargetName): string {
  return cannotRun(target, `${TARGETS[target].runtime} is not on PATH`);
}
