import { paintFor } from "../cli/colour.ts";
import { Progress } from "../cli/progress.ts";
import { UserError } from "../cli/user_error.ts";
import { prepareJudge } from "../judging/judge.ts";
import { prepareSolver, type Stage } from "../judging/program.ts";
import { printable } from "../judging/text.ts";
import { exitStatus } from "../judging/verdict.ts";
import { tail } from "../report/excerpt.ts";
import { details, formatTime } from "../report/report.ts";
import { moduleWorker } from "../workers/worker.ts";
import { shownPath } from "../workspace/roots.ts";
import type { Suite } from "../workspace/suite.ts";
import type { History } from "./history.ts";
import type { Inputs } from "./inputs.ts";
import { type Entry, hashOf, RunFile } from "./runs.ts";
import { scoreAll } from "./scoring.ts";
import { leadOf, meanShare, shareOf } from "./standing.ts";
import { direction, percent, total } from "./words.ts";

/** What to score, and how to tell of it. */
export interface Plan {
  readonly suite: Suite;
  readonly stage: Stage;
  readonly history: History;
  readonly inputs: Inputs;
  readonly jobs: number;
  readonly note?: string;
  readonly json?: boolean;
}

/** Scores a solver, keeps the run, tells the user of it, and gives the exit status. */
export async function scoreSolver(plan: Plan): Promise<number> {
  const { suite, history, inputs, note, json } = plan, { way, bests } = history;
  const [program, judge, worker] = await Promise.all([
    prepareSolver(suite.solver, plan.stage),
    prepareJudge(suite),
    suite.interactor ? undefined : moduleWorker("check", suite.checker!),
  ]);
  const broken = judge.checker?.broken ?? judge.interactor?.broken, solver = suite.solver.name;
  if (broken) throw new UserError(`Cannot score ${solver}: ${broken.reason}`);

  const paint = paintFor(json ? Deno.stderr : Deno.stdout);
  using progress = new Progress();
  const say = (text: string, log = json ? console.error : console.log): void => {
    progress.clear();
    log("%s", text);
  };
  const hash = await hashOf(Deno.readFileSync(program.build?.file ?? suite.solver.path));
  const began = new Date().toISOString(),
    planned = inputs.count,
    jobs = Math.min(plan.jobs, planned);
  const header = { solver, hash, scorer: history.scorer, began, planned, note };
  const unset = suite.settings.objective ? "" : ' (problem.json has no "objective")';
  say(`Scoring ${solver} ${hash.slice(0, 8)}, ${jobs} at a time; ${direction(way)}${unset}`);
  const others = history.runs.filter(({ scorer }) => scorer !== history.scorer).length;
  if (others) say(`The scorer has changed, so the best leaves out ${others} of the earlier runs`);
  if (!json) say(paint("dim", line("", "case", "score", "best before", "of best", "time")));

  const entries: Entry[] = [];
  let file: RunFile | undefined, explained = false;
  progress.update(`0 of ${planned}`);
  for await (const result of scoreAll(program, inputs.each, { ...judge, worker }, jobs)) {
    const { case: name, verdict, score, memoryKib = null, reason } = result;
    const timeMs = +(result.timeMs ?? 0).toFixed(1), input = await hashOf(result.input);
    const entry = { case: name, input, verdict, score, timeMs }, best = bests.get(input);
    (file ??= new RunFile(history.folder, header)).add(entry);
    progress.update(`${entries.push(entry)} of ${planned}`);
    const relative = shareOf(score, best, way);
    if (json) {
      const row = { solver, case: name, verdict, timeMs, memoryKib, score, best, relative };
      say(JSON.stringify({ ...row, traps: [], run: file.id }), console.log);
    }
    if (json && !reason) continue;
    const share = best === undefined ? undefined : relative;
    const text = line(verdict, name, score ?? "-", best ?? "-", percent(share), formatTime(timeMs));
    say(
      reason
        ? paint("red", text)
        : isRecord(entry, history)
        ? paint("green", `${text}  new best`)
        : text,
    );
    // One failure is shown whole. A thousand alike would bury the scores.
    const why = !reason ? [] : explained ? tail(reason, 30).slice(0, 1) : details(result, paint);
    for (const text of why) say(`       ${text}`);
    explained ||= Boolean(reason);
  }
  say(summary(entries, history));
  say(`Kept as run ${file!.id}, in ${shownPath(file!.path)}`);
  return exitStatus(entries.map(({ verdict }) => verdict));
}

function line(verdict: string, name: string, ...figures: (string | number)[]): string {
  const cells = figures.map((figure, i) => `${figure}`.padStart(i < 2 ? 14 : 9));
  return `  ${verdict.padEnd(4)} ${printable(name).padEnd(12)} ${cells.join(" ")}`;
}

function isRecord({ input, score }: Entry, { bests, way }: History): boolean {
  return bests.has(input) && leadOf(score, bests.get(input), way) > 0;
}

function summary(entries: readonly Entry[], history: History): string {
  const { bests, way } = history, known = entries.filter(({ input }) => bests.has(input));
  const slowest = entries.reduce((a, b) => b.timeMs > a.timeMs ? b : a);
  const records = known.filter((entry) => isRecord(entry, history)).length;
  return [
    `${entries.length} ${entries.length === 1 ? "case" : "cases"}: total ${total(entries)}`,
    ...known.length
      ? [
        `${
          percent(meanShare(known, bests, way))
        } of the best before, and beat it on ${records} of ${known.length}`,
      ]
      : [],
    `slowest ${printable(slowest.case)} (${formatTime(slowest.timeMs)})`,
  ].join("; ");
}
