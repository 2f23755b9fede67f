import { importLater } from "../cli/later.ts";
import { type Paint, paintFor } from "../cli/colour.ts";
import { Progress } from "../cli/progress.ts";
import { prepareSolver, type Program, type Stage } from "../judging/program.ts";
import { type RunOptions, runSuite, watchSuite } from "../judging/suite_run.ts";
import { passed } from "../judging/verdict.ts";
import type { Suite } from "../workspace/suite.ts";
import { tail } from "./excerpt.ts";
import { noteFailures } from "./failures.ts";
import { caseLines, jsonLine, limitLines, type Row, rowOf, summary } from "./report.ts";
import { TrapLog } from "./traps.ts";

/** How to run several suites and tell of them. */
export interface TestOptions extends RunOptions {
  /** Prints JSON lines, and leaves stderr to explain the failures. */
  readonly json?: boolean;
  /** Prints to stderr. */
  readonly aside?: boolean;
  /** Shows how near each case came to the limits, and not what it printed. */
  readonly againstLimits?: boolean;
  /** Whether to run the watched build too. */
  readonly traps: boolean;
  readonly stageOf: (suite: Suite) => Stage;
}

const SHOWN_TYPE_ERRORS = 5;

/** Judges `suites` in turn, prints each case as it is known, and gives the rows of all. */
export async function testSuites(suites: readonly Suite[], options: TestOptions): Promise<Row[]> {
  using run = new TestRun(options, suites.reduce((sum, { cases }) => sum + cases.length, 0));
  for (const suite of suites) await run.test(suite);
  return run.finish();
}

class TestRun {
  readonly #rows: Row[] = [];
  readonly #progress = new Progress();
  readonly #paint: Paint;
  readonly #log: typeof console.log;
  #trapCount = 0;

  constructor(private readonly options: TestOptions, private readonly total: number) {
    const aside = options.json || options.aside;
    this.#paint = paintFor(aside ? Deno.stderr : Deno.stdout);
    this.#log = aside ? console.error : console.log;
  }

  async test(suite: Suite): Promise<void> {
    const { json, traps, stageOf } = this.options, first = this.#rows.length;
    if (!json) this.#print([this.#paint("bold", suite.solver.name)]);
    const program = prepareSolver(suite.solver, stageOf(suite));
    const ranAndFailed = await this.#judge(suite, program), rows = this.#rows.slice(first);
    await noteFailures(suite, rows);
    if (traps) await this.#watch(suite, program, rows);
    if (!ranAndFailed) return;
    this.#progress.update(`Checking the types of ${suite.solver.name}`);
    this.#print(await typeErrorLines(suite, this.#paint));
  }

  finish(): Row[] {
    if (!this.options.json) this.#print([summary(this.#rows, this.#paint, this.#trapCount)]);
    return this.#rows;
  }

  [Symbol.dispose](): void {
    this.#progress[Symbol.dispose]();
  }

  /** Gives whether the solver ran, and failed. */
  async #judge(suite: Suite, program: Promise<Program>): Promise<boolean> {
    const { json, traps, againstLimits } = this.options, { name } = suite.solver;
    const advance = (): void =>
      this.#progress.update(`${this.#rows.length} of ${this.total} cases, at ${name}`);
    let ranAndFailed = false;
    advance();
    for await (const judged of runSuite(suite, program, this.options)) {
      this.#rows.push(rowOf(judged));
      ranAndFailed ||= judged.culprit === "solver" && judged.verdict !== "CE";
      advance();
      if (json && !traps) this.#print([jsonLine(rowOf(judged), [])], console.log);
      if (json && passed(judged.verdict)) continue;
      const [line, ...details] = (againstLimits ? limitLines : caseLines)(
        judged,
        suite,
        this.#paint,
      );
      this.#print([json ? name + line : line, ...details]);
    }
    return ranAndFailed;
  }

  /** A JSON line has its case's traps, and so is printed here. */
  async #watch(suite: Suite, program: Promise<Program>, rows: readonly Row[]): Promise<void> {
    this.#progress.update(`Watching ${suite.solver.name} for traps`);
    const log = new TrapLog(this.#paint), untold = this.options.json ? [...rows] : [];
    const built = rows[0]?.verdict !== "CE";
    for await (const watched of built ? watchSuite(suite, await program, rows, this.options) : []) {
      if (untold.length) this.#print([jsonLine(untold.shift()!, watched.traps)], console.log);
      this.#print(log.caseLines(watched));
    }
    this.#print(untold.map((row) => jsonLine(row, [])), console.log);
    this.#trapCount += log.size;
  }

  #print(lines: readonly string[], log = this.#log): void {
    if (!lines.length) return;
    this.#progress.clear();
    log("%s", lines.join("\n"));
  }
}

/** The solver's first type errors, one of which is often why a case fails. */
async function typeErrorLines({ solver, settings }: Suite, paint: Paint): Promise<string[]> {
  const { typeErrors } = await importLater<typeof import("../build/type_check.ts")>(
    import.meta,
    "../build/type_check.ts",
  );
  const faults = await typeErrors(solver.path, settings.target);
  if (!faults.length) return [];
  const lines = faults.slice(0, SHOWN_TYPE_ERRORS).flatMap(({ text }) => tail(text, 12));
  if (faults.length > SHOWN_TYPE_ERRORS) lines.push(`… ${faults.length} in all`);
  const title = `  Type errors in ${solver.name}, which may be the cause`;
  return [paint("yellow", title), ...lines.map((line) => `    ${line}`)];
}
