import { CompileError } from "../build/compile_error.ts";
import type { Case } from "../workspace/cases.ts";
import type { Suite } from "../workspace/suite.ts";
import { firstWrong } from "./first_wrong.ts";
import { judgeCase, prepareJudge, readCase } from "./judge.ts";
import type { Program } from "./program.ts";
import { type Sighting, watchCase, watchedProgram } from "./traps.ts";
import type { Result } from "./verdict.ts";

/** How to run a suite. */
export interface RunOptions {
  readonly jobs?: number;
  /** Told of every file that the programs are made from. */
  readonly onInputs?: (paths: readonly string[]) => void;
}

/** The result of one case of a suite, with the names of both. */
export interface Judged extends Result {
  readonly solver: string;
  readonly case: string;
}

/** What the watched build showed on one case of a suite. */
export interface Watched extends Sighting {
  readonly case: string;
}

/** The size up to which inputs are run side by side. Larger cases disturb each other's times. */
const SMALL_INPUT = 65536;

/** How many wrong answers of a suite are searched for their first wrong test case. */
const SEARCHED = 5;

/** Judges every case of `suite`, and yields them in order. If `preparing` fails, each is a CE. */
export async function* runSuite(
  suite: Suite,
  preparing: Promise<Program>,
  { jobs = defaultJobs(suite), onInputs }: RunOptions = {},
): AsyncGenerator<Judged> {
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

  const none = new Uint8Array();
  let searched = 0;
  const resultOf = async (one: Case): Promise<Result> => {
    if (program instanceof CompileError) {
      return {
        verdict: "CE",
        culprit: "solver",
        reason: program.message,
        input: none,
        output: none,
      };
    }
    const result = await judgeCase(program, readCase(one), judge);
    if (!result.difference || judge.interactor || searched++ >= SEARCHED) return result;
    return { ...result, wrongPart: await firstWrong(program, result, suite.settings) };
  };
  yield* inOrder(suite.cases, jobs, async (one: Case): Promise<Judged> => {
    return { ...await resultOf(one), solver: suite.solver.name, case: one.name };
  });
}

/** Runs the watched form of `program` on each case of `suite`, given how each went for the plain one. */
export async function* watchSuite(
  suite: Suite,
  program: Program,
  plain: readonly Pick<Result, "verdict" | "timeMs">[],
  // Nothing is timed, so large cases too may run side by side.
  { jobs = Math.min(4, navigator.hardwareConcurrency) }: RunOptions = {},
): AsyncGenerator<Watched> {
  const [watched, judge] = await Promise.all([
    watchedProgram(program),
    prepareJudge({ ...suite, checker: undefined }),
  ]);
  if (!watched) return;
  yield* inOrder([...suite.cases.entries()], jobs, async ([i, one]) => ({
    ...await watchCase(watched, readCase(one), judge, plain[i]),
    case: one.name,
  }));
}

function defaultJobs({ cases, interactor }: Suite): number {
  const small = cases.every(({ input }) => Deno.statSync(input).size <= SMALL_INPUT);
  return small && !interactor ? Math.min(4, navigator.hardwareConcurrency) : 1;
}

/** Does `work` on up to `jobs` items at a time. It keeps no result that it has yielded. */
async function* inOrder<T, R>(
  items: readonly T[],
  jobs: number,
  work: (item: T) => Promise<R>,
): AsyncGenerator<R> {
  const waiting: Promise<R>[] = [];
  let started = 0;
  const startNext = (): void => {
    if (started === items.length) return;
    const task = work(items[started++]);
    waiting.push(task);
    // A failure is thrown below, in its turn.
    task.then(startNext, () => {});
  };
  for (let i = 0; i < Math.min(jobs, items.length); i++) startNext();
  while (waiting.length) yield await waiting.shift()!;
}
