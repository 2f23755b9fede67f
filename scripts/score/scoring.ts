// Solvers run as processes, side by side. A checker module would cost a start of Deno for each case,
// so it takes all that have ended in the last second at once.

import { type Judge, judgeCase } from "../judging/judge.ts";
import type { Program } from "../judging/program.ts";
import { refereeLimits, runChecker } from "../judging/referee.ts";
import type { Judged } from "../judging/suite_run.ts";
import { textOf } from "../judging/text.ts";
import { broke, type Ruling } from "../judging/verdict.ts";
import { Runner } from "../workers/runner.ts";
import type { Worker } from "../workers/worker.ts";
import type { Jobs } from "../workers/worker_protocol.ts";
import type { Input } from "./inputs.ts";

/** The result of one input. */
export type Scored = Omit<Judged, "solver">;

/** A judge, and its checker ready to run in memory if it can. */
export interface Scorer extends Judge {
  readonly worker: Worker<"check"> | undefined;
}

const ROUND_MS = 1000;

/** Runs `program` on `jobs` inputs at a time, and yields the results in order. */
export async function* scoreAll(
  program: Program,
  inputs: AsyncGenerator<Input>,
  scorer: Scorer,
  jobs: number,
): AsyncGenerator<Scored> {
  const { settings, worker } = scorer, waiting: { result?: Scored }[] = [];
  const work = async (): Promise<void> => {
    for await (const { name, ...data } of inputs) {
      const place = waiting[waiting.push({}) - 1];
      const result = worker
        ? await judgeCase(program, { input: data.input }, { settings })
        : await judgeCase(program, data, scorer);
      place.result = { ...result, ...data, case: name };
    }
  };
  const workers = Array.from({ length: jobs }, work);
  const ended = Promise.allSettled(workers).then(() => true);
  for (let last = false; !last;) {
    last = await Promise.race([
      ended,
      new Promise<boolean>((go) => setTimeout(go, ROUND_MS, false)),
    ]);
    const running = waiting.findIndex(({ result }) => !result);
    const ready = waiting.splice(0, running < 0 ? Infinity : running).map(({ result }) => result!);
    const unchecked = ready.filter(({ verdict }) => verdict === "RAN");
    const rulings = await checkAll(unchecked, scorer);
    unchecked.forEach((result, i) => Object.assign(result, rulings[i]));
    for (const result of ready) {
      const unscored = result.verdict === "AC" && result.score === undefined;
      const role = scorer.checker ? "checker" : "interactor";
      yield unscored
        ? { ...result, ...broke(role, "accepted the output, but gave no score") }
        : result;
    }
  }
  // What was scored before a failure has been kept.
  await Promise.all(workers);
}

async function checkAll(results: readonly Scored[], scorer: Scorer): Promise<Ruling[]> {
  const { worker, checker, settings } = scorer, rulings: Ruling[] = [];
  const requests = results.map((
    { input, output, expected },
  ): Jobs["check"]["request"] => [
    textOf(input),
    textOf(output),
    expected ? textOf(expected) : null,
  ]);
  while (rulings.length < results.length) {
    const rest = requests.slice(rulings.length);
    // Loaded anew for each case, a checker carries nothing over.
    const { replies, stopped } = await new Runner(worker!).run(
      rest,
      refereeLimits(settings),
      "reloaded",
    );
    const broken = replies.findIndex(({ verdict }) => verdict === "FAIL");
    rulings.push(...broken < 0 ? replies : replies.slice(0, broken));
    if (!stopped && broken < 0) continue;
    // A process of its own tells best what is wrong with the checker.
    const next = results[rulings.length];
    rulings.push(await runChecker(checker!, next, next.output, settings));
  }
  return rulings;
}
