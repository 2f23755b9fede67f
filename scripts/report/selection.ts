// What a command will judge, and on what. It says on stderr where that is not what was asked for.

import { basename } from "node:path";
import { TARGETS } from "../build/targets.ts";
import type { FlagValues } from "../cli/command.ts";
import { didYouMean } from "../cli/suggestions.ts";
import { UserError } from "../cli/user_error.ts";
import type { TARGET_FLAGS } from "../judging/flags.ts";
import type { Stage } from "../judging/program.ts";
import { cannotRun, findRuntime, type Runtime } from "../judging/runtime.ts";
import type { TargetName } from "../workspace/problem.ts";
import { withEnding } from "../workspace/names.ts";
import { userPath } from "../workspace/roots.ts";
import { allSolvers, findSolvers, isScript } from "../workspace/solvers.ts";
import {
  loadSuite,
  type Overrides,
  refuseOrphans,
  type Suite,
  whyEmpty,
} from "../workspace/suite.ts";
import { failedCases } from "./failures.ts";

/** The suites of the solvers named; with none named, those of all that have something to judge. */
export function selectSuites(operands: readonly string[], overrides: Overrides): Suite[] {
  const solvers = operands.length ? findSolvers(operands) : allSolvers();
  const suites = solvers.map((solver) => loadSuite(solver, overrides));
  if (operands.length) {
    // A compiled program often lies away from its problem, and borrows that of a solver beside it.
    const lender = suites.find(({ cases }) => cases.length);
    return suites.map((suite) => {
      const { solver, cases } = suite;
      return lender && !cases.length && !isScript(solver.path) ? { ...lender, solver } : suite;
    });
  }
  if (suites.every(whyEmpty)) return suites;
  return suites.filter((suite) => {
    const cause = !suite.orphans.length && whyEmpty(suite);
    if (cause) console.error(`Skipping ${suite.solver.name}: ${cause}`);
    return !cause;
  });
}

/** What `--case` and `--failed` say. */
export interface CaseFlags {
  readonly case?: readonly string[];
  readonly failed?: boolean;
}

/** `suites` with only the cases that `--case` and `--failed` ask for, less those left with none. */
export async function selectCases(
  suites: readonly Suite[],
  flags: CaseFlags,
): Promise<readonly Suite[]> {
  const keeping = (names: readonly (readonly string[])[]): Suite[] =>
    suites.map((suite, i) => ({
      ...suite,
      cases: suite.cases.filter(({ name }) => names[i].includes(name)),
    })).filter(({ cases }) => cases.length);
  if (flags.case) {
    const found = flags.case.map((typed) => casesCalled(typed, suites));
    suites = keeping(suites.map((_, i) => found.flatMap((names) => names[i])));
  }
  if (!flags.failed) return suites;
  const failing = keeping(await Promise.all(suites.map(failedCases)));
  if (!failing.length) console.error("No case failed when it last ran, so all are run");
  return failing.length ? failing : suites;
}

/** For each suite, the name of the case that is called `typed`, else of those that end in it. */
function casesCalled(typed: string, suites: readonly Suite[]): string[][] {
  const found = suites.map(({ cases }) => {
    const exact = cases.filter(({ name, input }) =>
      name === typed || basename(input) === typed || input === userPath(typed)
    );
    return (exact.length ? exact : withEnding(typed, cases)).map(({ name }) => name);
  });
  if (found.flat().length) return found;
  const names = suites.flatMap(({ cases }) => cases.map(({ name }) => name));
  const advice = didYouMean(typed, names, `. The first is called ${names[0]}`);
  throw new UserError(`Cannot use --case ${typed}: there is no such case${advice}`);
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
  const scripts = suites.filter(({ solver }) => isScript(solver.path));
  for (const target of new Set(scripts.map(({ settings }) => settings.target))) {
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
