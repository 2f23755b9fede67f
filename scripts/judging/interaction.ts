import { type Execution, feeder, type Limits, Supervised } from "./process.ts";
import type { Program } from "./program.ts";
import { CaseFiles, type Referee, refereeLimits, rulingOf, startReferee } from "./referee.ts";
import { END_OF_REPLIES } from "./referee_protocol.ts";
import { textOf } from "./text.ts";
import type { CaseData, Ruling, Turn } from "./verdict.ts";

/** How a solver's dialogue with an interactor went. */
export interface Interaction {
  readonly solver: Execution;
  readonly ruling: Ruling;
  /** Whether the interactor ended first, so that it may have caused any failure of the solver. */
  readonly interactorFirst: boolean;
  /** Whether the interactor had to be stopped, even after the solver had ended. */
  readonly interactorStuck: boolean;
  /** What a testlib interactor wrote to its file. */
  readonly written: Uint8Array;
  /** The last turns. */
  readonly transcript: readonly Turn[];
}

const KEPT_TURNS = 200, KEPT_TEXT = 4096;

/** Lets `program` talk to `interactor` until both have ended. A bare verdict means that they never began. */
export async function interact(
  program: Program,
  interactor: Referee,
  data: CaseData,
  limits: Required<Limits>,
): Promise<Interaction | Ruling> {
  using files = new CaseFiles(data);
  const allowed = refereeLimits(limits);
  const judge = startReferee(interactor, files, { memoryLimit: allowed.memoryLimit });
  if ("verdict" in judge) return judge;
  const solver = new Supervised(program, limits);
  const toJudge = feeder(judge), toSolver = feeder(solver);
  const transcript: Turn[] = [];
  const record = (from: Turn["from"], bytes: Uint8Array): void => {
    if (!bytes.length) return;
    const before = transcript.at(-1)?.from === from ? transcript.pop()!.text : "";
    const text = (before + textOf(bytes, Math.max(0, bytes.length - KEPT_TEXT))).slice(-KEPT_TEXT);
    if (transcript.push({ from, text }) > KEPT_TURNS) transcript.shift();
  };

  // Each side's input is closed only once the other is known to have ended, which fixes the order
  // of the two endings.
  let first: Supervised | undefined, patience: ReturnType<typeof setTimeout> | undefined;
  for (const side of [solver, judge]) side.ended.then(() => first ??= side);
  // From a question to its answer, the time is the interactor's and the relay's, up to their limit.
  let askedAt: number | undefined, excusable = allowed.timeLimit * 1000;
  const solverRun = solver.gather(limits, (bytes) => {
    askedAt = performance.now();
    record("solver", bytes);
    toJudge.send(bytes);
  }).finally(() => {
    toJudge.close();
    patience = setTimeout(() => judge.kill("TLE"), allowed.timeLimit * 1000);
  });
  const judgeRun = await judge.gather(allowed, (bytes) => {
    const last = interactor.build && bytes.at(-1) === END_OF_REPLIES;
    if (last) bytes = bytes.subarray(0, -1);
    record("interactor", bytes);
    toSolver.send(bytes);
    if (last) toSolver.close();
    if (askedAt === undefined) return;
    const waited = Math.min(performance.now() - askedAt, excusable);
    solver.excuse(waited);
    excusable -= waited;
    askedAt = undefined;
  });
  const ruling = rulingOf(interactor, judgeRun, files);
  if (ruling.verdict !== "AC") solver.kill();
  toSolver.close();
  const execution = await solverRun;
  clearTimeout(patience);
  return {
    solver: execution,
    ruling,
    interactorFirst: first === judge,
    interactorStuck: judgeRun.exceeded !== undefined,
    written: files.read("output"),
    transcript,
  };
}
