import type { Build } from "../build/build.ts";
import { paintFor } from "../cli/colour.ts";
import { programOf } from "../judging/program.ts";
import { findRuntime } from "../judging/runtime.ts";
import { runSuite } from "../judging/suite_run.ts";
import { exitStatus, passed } from "../judging/verdict.ts";
import { caseLines, rowOf, summary } from "../report/report.ts";
import { runtimeNote } from "../report/selection.ts";
import { refuseOrphans, type Suite, whyEmpty } from "../workspace/suite.ts";

/** Runs the samples on a bundle, adds what to tell the user to `notes`, and gives the exit status. */
export async function runSamples(
  suite: Suite,
  build: Build,
  options: { readonly runtime?: string },
  notes: string[],
): Promise<number> {
  refuseOrphans(suite);
  const empty = whyEmpty(suite);
  if (empty) {
    notes.push(`Nothing to judge: ${empty}`);
    return 0;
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
  return exitStatus(rows.map(({ verdict }) => verdict));
}
