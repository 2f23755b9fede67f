import { type Paint, paintFor } from "../cli/colour.ts";
import { Progress } from "../cli/progress.ts";
import { prepareSolver, type Stage } from "../judging/program.ts";
import { type RunOptions, runSuite, watchSuite } from "../judging/suite_run.ts";
import { exitStatus, passed } from "../judging/verdict.ts";
import type { Suite } from "../workspace/suite.ts";
import { tail } from "./excerpt.ts";
import { noteFailures } from "./failures.ts";
import { caseLines, jsonLine, type Row, rowOf, summary } from "./report.ts";
import { TrapLog } from "./traps.ts";

/** How to run several suites and tell of them. */
export interface TestOptions extends RunOptions {
  /** Prints JSON lines, and leaves stderr to explain the failures. */
  readonly json?: boolean;
  /** Whether to run the watched build too. */
  readonly traps: boolean;
  readonly stageOf: (suite: Suite) => Stage;
}

const SHOWN_TYPE_ERRORS = 5;

/** Judges `suites` in turn, prints each case as it is known, and gives the exit status. */
export async function testSuites(suites: readonly Suite[], options: TestOptions): Promise<number> {
  const { json, stageOf } = options;
  const paint = paintFor(json ? Deno.stderr : Deno.stdout);
  const total = suites.reduce((sum, { cases }) => sum + cases.length, 0), rows: Row[] = [];
  let trapCount = 0;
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
    const first = rows.length;
    let ranAndFailed = false;
    for await (const judged of runSuite(suite, program, options)) {
      rows.push(rowOf(judged));
      ranAndFailed ||= judged.culprit === "solver" && judged.verdict !== "CE";
      advance();
      if (json && !options.traps) print([jsonLine(rows.at(-1)!, [])], console.log);
      if (json && passed(judged.verdict)) continue;
      const [line, ...details] = caseLines(judged, suite, paint);
      print([json ? name + line : line, ...details]);
    }
    await noteFailures(suite, rows.slice(first));
    if (options.traps) {
      progress.update(`Watching ${name} for traps`);
      const own = rows.slice(first), log = new TrapLog(paint);
      let told = 0;
      const built = own[0]?.verdict === "CE" ? [] : watchSuite(suite, await program, own, options);
      for await (const watched of built) {
        if (json) print([jsonLine(own[told++], watched.traps)], console.log);
        const lines = log.caseLines(watched);
        if (lines.length) print(lines);
      }
      for (const row of json ? own.slice(told) : []) print([jsonLine(row, [])], console.log);
      trapCount += log.size;
    }
    if (!ranAndFailed) continue;
    progress.update(`Checking the types of ${name}`);
    const faults = await typeErrorLines(suite, paint);
    if (faults.length) print(faults);
  }
  if (!json) print([summary(rows, paint, trapCount)]);
  return exitStatus(rows.map(({ verdict }) => verdict));
}

/** The solver's first type errors, one of which is often why a case fails. */
async function typeErrorLines({ solver, settings }: Suite, paint: Paint): Promise<string[]> {
  const { typeErrors } = await import("../build/type_check.ts");
  const faults = await typeErrors(solver.path, settings.target);
  if (!faults.length) return [];
  const lines = faults.slice(0, SHOWN_TYPE_ERRORS).flatMap(({ text }) => tail(text, 12));
  if (faults.length > SHOWN_TYPE_ERRORS) lines.push(`… ${faults.length} in all`);
  const title = `  Type errors in ${solver.name}, which may be the cause`;
  return [paint("yellow", title), ...lines.map((line) => `    ${line}`)];
}
