import { readableTrace } from "../build/trace.ts";
import type { Case } from "../workspace/cases.ts";
import { plainText } from "../workspace/encoding.ts";
import type { Settings, Suite } from "../workspace/suite.ts";
import { compareOutput } from "./compare.ts";
import { interact } from "./interaction.ts";
import { execute, type Execution } from "./process.ts";
import type { Program } from "./program.ts";
import { howItEnded, prepareReferee, type Referee, runChecker } from "./referee.ts";
import { overflowed, stackShortfall } from "./stack.ts";
import { runTester } from "./tester.ts";
import type { CaseData, Party, Result, Ruling } from "./verdict.ts";

/** What decides the verdicts of a problem. */
export interface Judge {
  readonly settings: Settings;
  readonly checker?: Referee;
  readonly interactor?: Referee;
}

/** Readies the checker and the interactor of a suite. */
export async function prepareJudge(
  suite: Pick<Suite, "settings" | "checker" | "interactor">,
): Promise<Judge> {
  const [checker, interactor] = await Promise.all(
    (["checker", "interactor"] as const).map((role) =>
      suite[role] === undefined ? undefined : prepareReferee(role, suite[role])
    ),
  );
  return { settings: suite.settings, checker, interactor };
}

/** Reads the files of a case, as a judge would have saved them. */
export function readCase({ input, expected }: Case): CaseData {
  return {
    input: plainText(Deno.readFileSync(input)),
    expected: expected === undefined ? undefined : plainText(Deno.readFileSync(expected)),
  };
}

/** Runs `program` on one case, in a fresh process, and gives the verdict. */
export async function judgeCase(program: Program, data: CaseData, judge: Judge): Promise<Result> {
  const { settings, checker, interactor } = judge;
  const broken = checker?.broken ?? interactor?.broken;
  if (broken) return { ...data, output: new Uint8Array(), ...broken };
  if (!interactor) {
    const run = await execute(program, data.input, settings);
    const ruling = failureOf("solver", run, settings) ?? await judgeOutput(data, run.stdout, judge);
    return { ...resultOf(program, data, run), ...ruling };
  }

  if (interactor.tool) {
    const { run, ruling } = await runTester(program, interactor, data.input, settings);
    const failure = failureOf("solver", run, settings);
    // A solver may crash because the tester has rejected it, so both are told.
    const reason = failure && ruling.verdict === "WA"
      ? `${failure.reason}\n${ruling.reason}`
      : undefined;
    return { ...resultOf(program, data, run), ...failure ?? ruling, ...reason && { reason } };
  }

  const talk = await interact(program, interactor, data, settings);
  if ("verdict" in talk) return { ...data, output: new Uint8Array(), ...talk };
  // When one side fails, the other usually follows. The fault is with the one that failed first.
  const ruledFirst = talk.interactorStuck || (talk.interactorFirst && talk.ruling.verdict !== "AC");
  const failure = ruledFirst ? undefined : failureOf("solver", talk.solver, settings);
  const { transcript, written } = talk;
  const result = { ...resultOf(program, data, talk.solver), ...failure ?? talk.ruling, transcript };
  // What a testlib interactor writes to its file is then judged as the solver's output.
  const judged = checker || (written.length && data.expected);
  if (result.verdict !== "AC" || interactor.build || !judged) return result;
  const ruling = await judgeOutput(data, written, judge);
  return { ...result, ...ruling, output: written, score: ruling.score ?? result.score };
}

/** Judges the output of a run that ended well: by the checker, else by comparison. */
async function judgeOutput(
  data: CaseData,
  output: Uint8Array,
  { settings, checker }: Judge,
): Promise<Ruling> {
  if (!checker) return compareOutput(output, data.expected, settings);
  return await runChecker(checker, data, output, settings);
}

/** The ruling on a run of `culprit` that passed a limit or crashed, or undefined if it ended well. */
export function failureOf(
  culprit: Party,
  { exceeded, status, stderr }: Pick<Execution, "exceeded" | "status" | "stderr">,
  settings: Settings,
): Ruling | undefined {
  const { timeLimit, memoryLimit, outputLimit } = settings;
  if (exceeded) {
    const limit = {
      TLE: `time limit of ${timeLimit} s`,
      MLE: `memory limit of ${memoryLimit} MiB`,
      OLE: `output limit of ${outputLimit} MiB`,
    }[exceeded];
    return { verdict: exceeded, culprit, reason: `The ${culprit} passed the ${limit}` };
  }
  if (status.success) return;
  if (/Fatal JavaScript (out of memory|OOM)|JavaScript heap out of memory/.test(stderr)) {
    return { verdict: "MLE", culprit, reason: `The ${culprit} filled the runtime's heap` };
  }
  const ending = `The ${culprit} ${howItEnded(status)}`, shortfall = stackShortfall(settings);
  const reason = shortfall && overflowed(stderr)
    ? `The ${culprit} overflowed its stack. ${shortfall}`
    : shortfall && status.signal === "SIGSEGV"
    ? `${ending}, perhaps for overflowing its stack. ${shortfall}`
    : ending;
  return { verdict: "RE", culprit, reason };
}

function resultOf(program: Program, data: CaseData, run: Execution): Omit<Result, "verdict"> {
  const { stdout: output, timeMs, memoryKib } = run;
  return { ...data, output, stderr: readableTrace(program, run.stderr), timeMs, memoryKib };
}
