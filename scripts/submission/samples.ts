import type { Build } from "../build/build.ts";
import { paintFor } from "../cli/colour.ts";
import { type Program, programOf } from "../judging/program.ts";
import { findRuntime } from "../judging/runtime.ts";
import { runSuite, watchSuite } from "../judging/suite_run.ts";
import { exitStatus, passed } from "../judging/verdict.ts";
import { caseLines, type Row, rowOf, summary } from "../report/report.ts";
import { runtimeNote } from "../report/selection.ts";
import { TrapLog } from "../report/traps.ts";
import { refuseOrphans, type Suite, whyEmpty } from "../workspace/suite.ts";

/** How a bundle did on its samples. */
export interface SampleRun {
  readonly status: number;
  /** What to tell of its traps. The watched build is still running, and nothing need wait for it. */
  readonly traps?: Promise<string[]>;
}

/** Runs the samples on a bundle, and adds what to tell the user to `notes`. */
export async function runSamples(
  suite: Suite,
  build: Build,
  options: { readonly runtime?: string; readonly traps: boolean },
  notes: string[],
): Promise<SampleRun> {
  refuseOrphans(suite);
  const empty = whyEmpty(suite);
  if (empty) {
    notes.push(`Nothing to judge: ${empty}`);
    return { status: 0 };
  }
  const { settings } = suite, runtime = await findRuntime(settings.target, options.runtime);
  const note = runtimeNote(runtime, settings.target);
  if (note) notes.push(note);
  const program = programOf(build, { settings, runtime }), paint = paintFor(Deno.stderr), rows = [];
  for await (const judged of runSuite(suite, Promise.resolve(program))) {
    rows.push(rowOf(judged));
    if (!passed(judged.verdict)) notes.push(...caseLines(judged, suite, paint));
  }
  notes.push(summary(rows, paint));
  const status = exitStatus(rows.map(({ verdict }) => verdict));
  return { status, traps: options.traps ? trapLines(suite, program, rows) : undefined };
}

async function trapLines(suite: Suite, program: Program, rows: readonly Row[]): Promise<string[]> {
  const log = new TrapLog(paintFor(Deno.stderr));
  const watched = await Array.fromAsync(watchSuite(suite, program, rows));
  return watched.flatMap((one) => log.caseLines(one));
}
