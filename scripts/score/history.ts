import { UserError } from "../cli/user_error.ts";
import type { Score } from "../judging/score.ts";
import { plainText } from "../workspace/encoding.ts";
import type { Objective } from "../workspace/problem.ts";
import { shownPath } from "../workspace/roots.ts";
import type { Suite } from "../workspace/suite.ts";
import { hashOf, readRuns, type Run, runsFolder } from "./runs.ts";
import { bestsOf, meanShare } from "./standing.ts";
import { columns, direction, percent, title, total } from "./words.ts";

/** All that is kept of a problem's runs. */
export interface History {
  readonly folder: string;
  readonly way: Objective;
  /** The hash of today's scorer. */
  readonly scorer: string;
  readonly runs: readonly Run[];
  /** By the hash of the input, among the runs that today's scorer judged. */
  readonly bests: ReadonlyMap<string, Score>;
}

/** The history of the problem that `suite` is for. */
export async function loadHistory(suite: Suite): Promise<History> {
  const { solver, settings, folders } = suite, path = suite.checker ?? suite.interactor;
  if (!path || (settings.interactive && !suite.interactor)) {
    const role = settings.interactive ? "interactor" : "checker";
    throw new UserError(
      `Cannot score ${solver.name}: nothing gives a score. Write ${
        shownPath(folders[0])
      }/${role}.ts, ` +
        "or put AtCoder's tools there and build them with `cargo build --release`",
    );
  }
  const folder = runsFolder(solver.workspace, path), runs = readRuns(folder);
  const scorer = await hashOf(plainText(Deno.readFileSync(path))),
    way = settings.objective ?? "maximize";
  return {
    folder,
    way,
    scorer,
    runs,
    bests: bestsOf(runs.filter((run) => run.scorer === scorer), way),
  };
}

/** The two runs that `--compare` names: "3,5"; "3", against the last; or "last", the last two. */
export function pairOf({ runs, folder }: History, text: string): [Run, Run] {
  const refuse = (cause: string): never => {
    throw new UserError(`Cannot use --compare ${JSON.stringify(text)}: ${cause}`);
  };
  if (!/^(last|\d+(,\d+)?)$/.test(text)) refuse('it is not "A,B", "A" or "last"');
  const named = text === "last"
    ? runs.slice(-2, -1)
    : text.split(",").map((id) =>
      runs.find((run) => run.id === +id) ?? refuse(`there is no run ${id} in ${shownPath(folder)}`)
    );
  if (!named.length) refuse(`there are not yet two runs in ${shownPath(folder)}`);
  return [named[0], named[1] ?? runs.at(-1)];
}

/** A table of the runs, or with `json` an object for each. */
export function listing({ runs, bests, way, scorer, folder }: History, json?: boolean): string[] {
  const shareOf = (run: Run): number | undefined =>
    run.scorer === scorer ? meanShare(run.entries, bests, way) : undefined;
  if (json) return runs.map((run) => JSON.stringify({ ...run, relative: shareOf(run) }));
  if (!runs.length) return [`There are no runs in ${shownPath(folder)}`];
  return columns([
    [`(${direction(way)})`, "began, UTC", "cases", "total", "of best"],
    ...runs.map((run) => [
      title(run),
      run.began.slice(0, 16).replace("T", " "),
      `${run.entries.length}`,
      total(run.entries),
      percent(shareOf(run)),
    ]),
  ]);
}
