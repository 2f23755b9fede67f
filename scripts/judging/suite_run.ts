import { CompileError } from "../build/compile_error.ts";
import type { Paint } from "../cli/colour.ts";
import type { Case } from "../workspace/cases.ts";
import type { Suite } from "../workspace/suite.ts";
import { judgeCase, prepareJudge, readCase } from "./judge.ts";
import type { Program } from "./program.ts";
import { caseLine, details, type Score } from "../report/report.ts";
import type { Result } from "./verdict.ts";

/** How to run a suite. */
export interface RunOptions {
  readonly jobs?: number;
  readonly paint: Paint;
  /** Told of every file that the programs are made from. */
  readonly onInputs?: (paths: readonly string[]) => void;
}

/** A case that has been judged, and the lines that tell of it. */
export interface Judged {
  readonly score: Score;
  readonly line: string;
  readonly details: readonly string[];
}

/** The size up to which inputs are run side by side. Larger cases disturb each other's times. */
const SMALL_INPUT = 65536;

/** Judges every case of `suite`, and yields them in order. If `preparing` fails, each is a CE. */
export async function* runSuite(
  suite: Suite,
  preparing: Promise<Program>,
  options: RunOptions,
): AsyncGenerator<Judged> {
  const { solver, cases } = suite;
  const { paint, onInputs } = options;
  const [program, judge] = await Promise.all([
    preparing.catch((error) => {
      if (error instanceof CompileError) return error;
      throw error;
    }),
    prepareJudge(suite),
  ]);
  const made = [
    program instanceof CompileError ? program : program.build,
    judge.checker,
    judge.interactor,
  ];
  onInputs?.(made.flatMap((part) => part?.inputs ?? []));

  const width = cases.reduce((most, { name }) => Math.max(most, name.length), 0);
  const judgeOne = async (one: Case): Promise<Judged> => {
    const none = new Uint8Array();
    const result: Result = program instanceof CompileError
      ? {
        verdict: "CE",
        input: none,
        output: none,
        reason: one === cases.at(-1) ? program.message : "",
      }
      : await judgeCase(program, readCase(one), judge);
    const { verdict, timeMs, memoryKib } = result;
    const score = { solver: solver.name, case: one.name, verdict, timeMs, memoryKib };
    const lines = details(result, paint).map((line) => `       ${line}`);
    return { score, line: caseLine(score, width, paint), details: lines };
  };
  yield* inOrder(cases, options.jobs ?? defaultJobs(suite), judgeOne);
}

function defaultJobs({ cases, interactor }: Suite): number {
  const small = cases.every(({ input }) => Deno.statSync(input).size <= SMALL_INPUT);
  return small && !interactor ? Math.min(4, navigator.hardwareConcurrency) : 1;
}

/** Does `work` on up to `jobs` items at a time. */
async function* inOrder<T, R>(
  items: readonly T[],
  jobs: number,
  work: (item: T) => Promise<R>,
): AsyncGenerator<R> {
  const started: Promise<R>[] = [];
  const startNext = (): void => {
    if (started.length === items.length) return;
    const task = work(items[started.length]);
    started.push(task);
    // A failure is thrown below, in its turn.
    task.then(startNext, () => {});
  };
  for (let i = 0; i < Math.min(jobs, items.length); i++) startNext();
  for (let i = 0; i < items.length; i++) yield await started[i];
}
