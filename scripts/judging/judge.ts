import type { Case } from "../workspace/cases.ts";
import type { Settings, Suite } from "../workspace/suite.ts";
import { compareOutput } from "./compare.ts";
import { interact } from "./interaction.ts";
import { execute, type Execution } from "./process.ts";
import type { Program } from "./program.ts";
import { howItEnded, prepareReferee, type Referee, runChecker } from "./referee.ts";
import { readableTrace } from "../build/trace.ts";
import type { CaseData, Result, Ruling } from "./verdict.ts";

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

/** Reads the files of a case. */
export function readCase({ input, expected }: Case): CaseData {
  return {
    input: Deno.readFileSync(input),
    expected: expected === undefined ? undefined : Deno.readFileSync(expected),
  };
}

/** Runs `program` on one case, in a fresh process, and gives the verdict. */
export async function judgeCase(program: Program, data: CaseData, judge: Judge): Promise<Result> {
  const { settings, checker, interactor } = judge;
  const broken = checker?.broken ?? interactor?.broken;
  if (broken) return { ...data, output: new Uint8Array(), verdict: "FAIL", reason: broken };
  if (!interactor) {
    const run = await execute(program, data.input, settings);
    const ruling = failureOf(run, settings) ?? await judgeOutput(data, run.stdout, judge);
    return { ...resultOf(program, data, run), ...ruling };
  }

  const talk = await interact(program, interactor, data, settings);
  if ("verdict" in talk) return { ...data, output: new Uint8Array(), ...talk };
  // When one side fails, the other usually follows. The fault is with the one that failed first.
  const ruledFirst = talk.interactorStuck || (talk.interactorFirst && talk.ruling.verdict !== "AC");
  let ruling = ruledFirst ? talk.ruling : failureOf(talk.solver, settings) ?? talk.ruling;
  if (ruling.verdict === "AC" && checker && !interactor.build) {
    ruling = await runChecker(checker, data, talk.written, settings);
  }
  return { ...resultOf(program, data, talk.solver), ...ruling, transcript: talk.transcript };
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

/** The verdict for a run that passed a limit or crashed, or undefined if it ended well. */
export function failureOf(
  { exceeded, status, stderr }: Pick<Execution, "exceeded" | "status" | "stderr">,
  { timeLimit, memoryLimit, outputLimit }: Settings,
): Ruling | undefined {
  if (exceeded) {
    const limit = {
      TLE: `time limit of ${timeLimit} s`,
      MLE: `memory limit of ${memoryLimit} MiB`,
      OLE: `output limit of ${outputLimit} MiB`,
    }[exceeded];
    return { verdict: exceeded, reason: `The solver passed the ${limit}` };
  }
  if (status.success) return;
  if (/Fatal JavaScript (out of memory|OOM)|JavaScript heap out of memory/.test(stderr)) {
    return { verdict: "MLE", reason: "The solver filled the runtime's heap" };
  }
  return { verdict: "RE", reason: `The solver ${howItEnded(status)}` };
}

function resultOf(program: Program, data: CaseData, run: Execution): Omit<Result, "verdict"> {
  const { stdout: output, timeMs, memoryKib } = run;
  return { ...data, output, stderr: readableTrace(program, run.stderr), timeMs, memoryKib };
}
