import type { Build } from "../build/build.ts";
import { paintFor } from "../cli/colour.ts";
import { programOf } from "../judging/program.ts";
import {
  findRuntime,
  homeRuntime,
  MissingRuntime,
  type Runtime,
  versionNote,
} from "../judging/runtime.ts";
import { runSuite } from "../judging/suite_run.ts";
import { exitStatus, passed } from "../judging/verdict.ts";
import { summary } from "../report/report.ts";
import { type Suite, whyEmpty } from "../workspace/suite.ts";

/** Runs the samples on a bundle, adds what to tell the user to `notes`, and gives the exit status. */
export async function runSamples(
  suite: Suite,
  build: Build,
  options: { readonly runtime?: string },
  notes: string[],
): Promise<number> {
  const empty = whyEmpty(suite);
  if (empty) {
    notes.push(`Nothing to judge: ${empty}`);
    return 0;
  }
  const runtime = await runtimeFor(suite, options, notes);
  const paint = paintFor(Deno.stderr), scores = [];
  const program = programOf(build, suite.settings, runtime);
  for await (
    const { score, line, details } of runSuite(suite, Promise.resolve(program), { paint })
  ) {
    scores.push(score);
    if (!passed(score.verdict)) notes.push(line, ...details);
  }
  notes.push(summary(scores, paint));
  return exitStatus(scores.map(({ verdict }) => verdict));
}

async function runtimeFor(
  { settings: { target } }: Suite,
  options: { readonly runtime?: string },
  notes: string[],
): Promise<Runtime> {
  try {
    const runtime = await findRuntime(target, options.runtime);
    const note = versionNote(runtime, target);
    if (note) notes.push(note);
    return runtime;
  } catch (error) {
    if (!(error instanceof MissingRuntime)) throw error;
    notes.push(`${error.message}. The samples ran on Deno instead`);
    return homeRuntime();
  }
}
