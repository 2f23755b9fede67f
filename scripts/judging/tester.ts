// AtCoder's `tester`, which starts the solver itself: `tester solver-command... < input`.

import { join } from "node:path";
import { temporaryFolder } from "../cli/leftovers.ts";
import { killTree } from "../cli/process_tree.ts";
import { isFile, readText } from "../workspace/files.ts";
import { execute, type Execution, type Limits } from "./process.ts";
import type { Program } from "./program.ts";
import { howItEnded, printedScore, type Referee } from "./referee.ts";
import { broke, type Ruling } from "./verdict.ts";

// A tester tells nothing of how the solver ended, may leave it running, and shares its stderr, on
// which the solver may print a `Score = X` of its own. A shell between the two sees to all that.
const WITNESS = `exec 3<&0 2>stderr; "$@" <&3 3<&- & echo $! >pid; wait $!; echo $? >status`;

const KEPT_STDERR = 16384;

/** Lets `tester` run `program`. The run has the solver's status and stderr, and the time of both. */
export async function runTester(
  program: Program,
  tester: Referee,
  input: Uint8Array,
  limits: Limits,
): Promise<{ run: Execution; ruling: Ruling }> {
  using folder = temporaryFolder();
  const left = (name: string): string =>
    isFile(join(folder.path, name)) ? readText(join(folder.path, name)) : "";
  const witness = Deno.build.os === "windows" ? [] : ["/bin/sh", "-c", WITNESS, "sh"];
  const argv = [...tester.argv, ...witness, ...program.argv];
  const both = await execute({ argv, cwd: folder.path }, input, limits);
  const [pid, ended] = [left("pid"), left("status")], code = Number(ended);
  if (pid && !ended) killTree(Number(pid));

  const stderr = left("stderr").slice(-KEPT_STDERR), said = both.stderr.trim();
  program.onStderr?.(stderr);
  const ruling = printedScore(said) ??
    broke("interactor", `gave no score: it ${howItEnded(both.status)}\n${said}`.trim());
  return { run: { ...both, status: { success: !code, code, signal: null }, stderr }, ruling };
}
