import { paintFor } from "../cli/colour.ts";
import { Progress } from "../cli/progress.ts";
import type { Suite } from "../workspace/suite.ts";
import { prepareSolver } from "../judging/program.ts";
import { jsonLine, type Score, summary } from "./report.ts";
import type { Runtime } from "../judging/runtime.ts";
import { type RunOptions, runSuite } from "../judging/suite_run.ts";
import { exitStatus, passed } from "../judging/verdict.ts";

/** How to run several suites and tell of them. */
export interface TestOptions extends Pick<RunOptions, "jobs" | "onInputs"> {
  /** Prints JSON lines, and leaves stderr to explain the failures. */
  readonly json?: boolean;
  readonly runtimeOf: (suite: Suite) => Runtime | undefined;
}

/** Judges `suites` in turn, prints each case as it is known, and gives the exit status. */
export async function testSuites(suites: readonly Suite[], options: TestOptions): Promise<number> {
  const { json, runtimeOf } = options;
  const paint = paintFor(json ? Deno.stderr : Deno.stdout);
  const total = suites.reduce((sum, { cases }) => sum + cases.length, 0), scores: Score[] = [];
  using progress = new Progress();
  const print = (lines: readonly string[], log = console.log): void => {
    progress.clear();
    log("%s", lines.join("\n"));
  };
  for (const suite of suites) {
    const { name } = suite.solver;
    const advance = (): void => progress.update(`${scores.length} of ${total} cases, at ${name}`);
    advance();
    if (!json) print([paint("bold", name)]);
    const program = prepareSolver(suite.solver, suite.settings, runtimeOf(suite));
    const run = runSuite(suite, program, { ...options, paint });
    for await (const { score, line, details } of run) {
      scores.push(score);
      advance();
      print(json ? [jsonLine(score)] : [line, ...details]);
      if (json && !passed(score.verdict)) print([name + line, ...details], console.error);
    }
  }
  if (!json) print([summary(scores, paint)]);
  return exitStatus(scores.map(({ verdict }) => verdict));
}
