import { CompileError } from "../build/compile_error.ts";
import { paintFor } from "../cli/colour.ts";
import { Progress } from "../cli/progress.ts";
import { UserError } from "../cli/user_error.ts";
import type { Stage } from "../judging/program.ts";
import { head } from "../report/excerpt.ts";
import { TrapLog } from "../report/traps.ts";
import { details } from "../report/report.ts";
import { shownPath } from "../workspace/roots.ts";
import { saveCase } from "../workspace/save_case.ts";
import type { Suite } from "../workspace/suite.ts";
import { Generator } from "../workers/generator.ts";
import { doubtsOf, unfollowedBy } from "../workers/survey.ts";
import { type Cut, cutDown } from "./cut.ts";
import { type Hunt, naiveIsSilent, search, shrink } from "./hunt.ts";
import { Lookout, type OnTraps } from "./lookout.ts";
import { type Failure, Tester } from "./tester.ts";

/** What to test, and with what. Paths are absolute. */
export interface Plan extends Pick<Hunt, "seed" | "cases" | "maxSize"> {
  readonly suite: Suite;
  readonly stage: Stage;
  readonly generator: string;
  readonly naive: string | undefined;
  /** Whether to run the watched build too. */
  readonly traps: boolean;
}

/** Runs a stress test, tells the user of it, and gives the exit status. */
export async function stressTest(plan: Plan): Promise<number> {
  const { suite, naive, seed } = plan, paint = paintFor(Deno.stdout);
  using progress = new Progress();
  const say = (text: string, log = console.log): void => {
    progress.clear();
    log("%s", text);
  };
  const warn = (text: string): void => say(`Warning: ${text}`, console.error);

  const [generator, tester] = await Promise.all([
    Generator.prepare(plan.generator, suite.settings),
    Tester.prepare(suite, plan.stage, naive, say),
  ]).catch((error) => {
    throw error instanceof CompileError ? new UserError(`Cannot compile ${error.message}`) : error;
  });
  const log = new TrapLog(paint);
  const onTraps: OnTraps = (traps, { input, size }) => {
    const lines = log.news(traps);
    if (!lines.length) return;
    const shown = head(new TextEncoder().encode(input)).map((line) => `    ${line}`);
    say([...lines, `  on this input, of size ${size}`, ...shown].join("\n"));
  };
  const lookout = plan.traps
    ? await Lookout.prepare(tester.processes, plan.stage, onTraps)
    : undefined;
  const hunt: Hunt = {
    ...plan,
    generator,
    tester,
    lookout,
    progress: (text) => progress.update(text),
  };
  const against = [naive, suite.checker, suite.interactor].flatMap((path) =>
    path ? shownPath(path) : []
  );
  const aim = against.length
    ? `against ${against.join(" and ")}`
    : `for ${lookout ? "traps and " : ""}crashes alone`;
  say(`Testing ${suite.solver.name} ${aim}, with seed ${seed}`);

  const began = performance.now();
  const { passed, failure, varied } = await search(hunt).finally(() => lookout?.finish());
  if (await naiveIsSilent(hunt)) {
    throw new UserError(
      `The naive solver is at fault: ${shownPath(naive!)} prints nothing for any input. ` +
        "If it only exports `solve`, end it with `if (import.meta.main) run(solve);`",
    );
  }
  if (!failure) {
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    const how = tester.mode === "processes" ? "as processes" : "in memory";
    const count = `${passed} ${passed === 1 ? "case" : "cases"} ${
      against.length ? "passed" : "ran"
    }`;
    const traps = log.size ? `; ${log.size} ${log.size === 1 ? "trap" : "traps"}` : "";
    say(paint(traps ? "yellow" : "green", `${count} in ${seconds} s, ${how}${traps}`));
    if (!against.length) say("No answer was checked: for that, give --naive or --checker");
    if (!varied && passed > 1) {
      warn("the generator gave the same input every time. Does it use its seed?");
    }
    return 0;
  }

  return await tellOfFailure(failure, passed, { plan, hunt, log, say, warn });
}

/** A stress test under way, and how it speaks to the user. */
interface Session {
  readonly plan: Plan;
  readonly hunt: Hunt;
  readonly log: TrapLog;
  say(text: string): void;
  warn(text: string): void;
}

/** Up to this size, a generator that was written from a statement keeps its values small. */
const MODEST_SIZE = 8;

/** Shrinks, shows and saves the failure that came after `passed` cases. Gives the exit status. */
async function tellOfFailure(failure: Failure, passed: number, session: Session): Promise<number> {
  const { plan, hunt, log, say, warn } = session, { generator, tester, lookout } = hunt;
  const paint = paintFor(Deno.stdout), ours = failure.result.culprit === "solver";
  const drawn = ours ? await shrink(hunt, failure) : failure;
  const cut = ours ? await cutDown(tester.processes, drawn) : undefined, smallest = cut ?? drawn;
  const unfollowed = await unfollowedBy(plan.generator, plan.suite.settings);
  say(`Case ${passed + 1} failed, at size ${failure.size}${shrinkage(failure, smallest)}`);
  if (cut) say(cutNote(cut));
  const { result } = smallest, { culprit } = result;
  say(paint("red", `${result.verdict}: the ${culprit} is at fault, in a fresh process`));
  say(details(result, paint).map((line) => `  ${line}`).join("\n"));
  const doubts = doubtsOf(plan.generator, unfollowed);
  for (const line of doubts) say(paint("yellow", line));
  if (ours) {
    const path = shownPath(saveCase(plan.suite.folders[0], "stress", result));
    say(
      `Saved as ${path}${doubts.length ? ", though it may be invalid: if it is, delete it" : ""}`,
    );
    for (const line of log.news(await lookout?.trapsOn(smallest, result) ?? [])) say(line);
  }
  if (culprit === "naive solver" && result.verdict === "TLE" && failure.size > 1) {
    const size = Math.min(Math.ceil(failure.size / 2), unfollowed ? MODEST_SIZE : Infinity);
    say(`If it is only slow, keep the inputs small with --max-size ${size}`);
  }
  if (culprit === "naive solver" && result.verdict === "RE") {
    say("If this input breaks the problem's rules, mend the generator instead");
  }
  say(`To replay, run the same command with --seed ${plan.seed}`);
  const [again] = await generator.generate([drawn]);
  if (again.input !== drawn.input) {
    warn("the generator does not depend on its seed and size alone, so a replay will differ");
  }
  return ours ? 1 : 2;
}

function cutNote({ from, to, count }: Cut): string {
  return to - from === 1
    ? `Cut down to test case ${to} of ${count}`
    : `Cut down to test cases ${from + 1} to ${to} of ${count}. The last passes alone, ` +
      "so something is left over from an earlier one";
}

function shrinkage(first: Failure, smallest: Failure): string {
  const [before, after] = [first, smallest].map(({ result }) => result.input.length);
  return first === smallest ? "" : `; shrunk from ${before} to ${after} bytes`;
}
