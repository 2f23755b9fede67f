import { paintFor } from "../cli/colour.ts";
import { Progress } from "../cli/progress.ts";
import { prepareSolver, type Stage } from "../judging/program.ts";
import { type RunOptions, runSuite } from "../judging/suite_run.ts";
import { exitStatus, passed } from "../judging/verdict.ts";
import type { Suite } from "../workspace/suite.ts";
import { caseLines, jsonLine, type Row, rowOf, summary } from "./report.ts";

/** How to run several suites and tell of them. */
export interface TestOptions extends RunOptions {
  /** Prints JSON lines, and leaves stderr to explain the failures. */
  readonly json?: boolean;
  readonly stageOf: (suite: Suite) => Stage;
}

/** Judges `suites` in turn, prints each case as it is known, and gives the exit status. */
export async function testSuites(suites: readonly Suite[], options: TestOptions): Promise<number> {
  const { json, stageOf } = options;
  const paint = paintFor(json ? Deno.stderr : Deno.stdout);
  const total = suites.reduce((sum, { cases }) => sum + cases.length, 0), rows: Row[] = [];
  using progress = new Progress();
  const print = (lines: readonly string[], log = json ? console.error : console.log): void => {
    progress.clear();
    log("%s", lines.join("\n"));
  };
  for (const suite of suites) {
    const { name } = suite.solver;
    const advance = (): void => progress.update(`${rows.length} of ${total} cases, at ${name}`);
    advance();
    if (!json) print([paint("bold", name)]);
    const program = prepareSolver(suite.solver, stageOf(suite));
    for await (const judged of runSuite(suite, program, options)) {
      rows.push(rowOf(judged));
      advance();
      if (json) print([jsonLine(judged)], console.log);
      if (json && passed(judged.verdict)) continue;
      const [line, ...details] = caseLines(judged, suite, paint);
      print([json ? name + line : line, ...details]);
    }
  }
  if (!json) print([summary(rows, paint)]);
  return exitStatus(rows.map(({ verdict }) => verdict));
}
