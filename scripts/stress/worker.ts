import { join } from "node:path";
import { build } from "../build/build.ts";
import { type Execution, feeder, type Limits, Supervised } from "../judging/process.ts";
import { type Program, programOf } from "../judging/program.ts";
import { temporaryFolder } from "../cli/leftovers.ts";
import { readText, statIfAny } from "../workspace/files.ts";
import { isScript } from "../workspace/solvers.ts";
import type { Settings } from "../workspace/suite.ts";
import { END, type Isolation, type Jobs } from "./worker_protocol.ts";

/** A module, ready to do `job` in memory. */
export interface Worker<J extends keyof Jobs> extends Program {
  readonly job: J;
}

/** What a worker made of a batch. */
export interface Replies<J extends keyof Jobs> {
  /** For the first requests, in order. */
  readonly replies: Jobs[J]["reply"][];
  /** How the worker ended, if the next request stopped it: by a crash, a limit or an exit. */
  readonly stopped?: Execution;
  /** Whether a solver wrote to stdout, which its replies then lack. */
  readonly printed: boolean;
}

/**
 * Builds the worker for the module at `path`, or gives undefined if it plainly has no such export.
 * The test is loose: a module that passes it wrongly stops on its first request.
 */
export async function prepareWorker<J extends keyof Jobs>(
  job: J,
  path: string,
  settings: Settings,
): Promise<Worker<J> | undefined> {
  if (!isScript(path)) return;
  const source = readText(path);
  if (!/\bexport\b/.test(source) || !new RegExp(`\\b${job}\\b`).test(source)) return;
  const made = await build({ entry: path, driver: join(import.meta.dirname!, "worker_driver.ts") });
  return { ...programOf(made, { settings }), job };
}

/** Runs a batch, which must not be empty, in a fresh worker. The time limit is for each request. */
export async function runBatch<J extends keyof Jobs>(
  worker: Worker<J>,
  requests: readonly Jobs[J]["request"][],
  { timeLimit, memoryLimit, outputLimit }: Required<Limits>,
  isolation: Isolation = "shared",
): Promise<Replies<J>> {
  using folder = temporaryFolder();
  const files = { output: join(folder.path, "replies") };
  Deno.writeTextFileSync(files.output, "");
  const launch = { ...worker, argv: [...worker.argv, worker.job, isolation, files.output] };
  const process = new Supervised(launch, { memoryLimit });
  const stdin = feeder(process);
  stdin.send(new TextEncoder().encode(JSON.stringify(requests)));
  stdin.close();

  let written = 0, heard = performance.now();
  const watchdog = setInterval(() => {
    // Deno 2.4 may still fire a timer that was cleared just as it fell due, when the file is gone.
    const size = statIfAny(files.output)?.size ?? 0;
    if (size > written) [written, heard] = [size, performance.now()];
    else if (performance.now() - heard > timeLimit * 1000) process.kill("TLE");
  }, 20);
  // What a solver prints is part of its answer, so the first byte makes the batch worthless.
  const run = await process.gather({ outputLimit: worker.job === "solve" ? 0 : outputLimit });
  clearInterval(watchdog);

  // What follows the last line end was cut short.
  const lines = readText(files.output).split("\n").slice(0, -1);
  const replies = lines.filter((line) => line !== END).map((line) => JSON.parse(line));
  const stopped = lines.at(-1) !== END && replies.length < requests.length ? run : undefined;
  return { replies, stopped, printed: run.exceeded === "OLE" };
}
