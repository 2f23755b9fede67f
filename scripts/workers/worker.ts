import { dirname, join } from "node:path";
import { build } from "../build/build.ts";
import { temporaryFolder } from "../cli/leftovers.ts";
import { type Execution, feeder, type Limits, Supervised } from "../judging/process.ts";
import { helperProgram, prepareSolver, type Program, type Stage } from "../judging/program.ts";
import { readText, statIfAny } from "../workspace/files.ts";
import { isScript } from "../workspace/solvers.ts";
import { END, type Isolation, type Jobs, type Order } from "./worker_protocol.ts";

/** A program, ready to do `job` in memory. */
export interface Worker<J extends keyof Jobs> extends Program, Pick<Order, "script"> {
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

/** Whether `path` may be a module that exports `name`. The test is loose, and errs towards yes. */
export function mayExport(path: string, name: string): boolean {
  const source = isScript(path) ? readText(path) : "";
  return /\bexport\b/.test(source) && new RegExp(`\\b${name}\\b`).test(source);
}

/**
 * Builds the worker for the module at `path`, or gives undefined if it plainly has no such export.
 * One that lacks it all the same stops on its first request.
 */
export async function moduleWorker<J extends "generate" | "check">(
  job: J,
  path: string,
): Promise<Worker<J> | undefined> {
  if (!mayExport(path, job)) return;
  const made = await build({ entry: path, driver: join(import.meta.dirname!, "worker_driver.ts") });
  return { ...helperProgram(made), job };
}

/** Builds the worker that runs `solver` on `stage`, or gives undefined if it has no use for `run`. */
export async function solveWorker(
  solver: Program,
  stage: Stage,
): Promise<Worker<"solve"> | undefined> {
  if (!solver.build) return;
  const { file } = solver.build, script = { file, folder: dirname(file), text: readText(file) };
  if (!script.text.includes("CPKIT_RUN")) return;
  const path = join(import.meta.dirname!, "solve_worker.ts");
  return { ...await prepareSolver({ name: "worker", path }, stage), job: "solve", script };
}

/** Runs a batch, which must not be empty, in a fresh worker. The time limit is for each request. */
export async function runBatch<J extends keyof Jobs>(
  worker: Worker<J>,
  requests: readonly Jobs[J]["request"][],
  { timeLimit, memoryLimit, outputLimit }: Required<Limits>,
  isolation: Isolation = "shared",
): Promise<Replies<J>> {
  using folder = temporaryFolder();
  const { job, script } = worker, path = join(folder.path, "replies");
  const order: Order = { job, isolation, requests, path, script };
  Deno.writeTextFileSync(path, "");
  const process = new Supervised(worker, { memoryLimit });
  const stdin = feeder(process);
  stdin.send(new TextEncoder().encode(JSON.stringify(order)));
  stdin.close();

  let written = 0, heard = performance.now();
  const watchdog = setInterval(() => {
    // Deno 2.4 may still fire a timer that was cleared just as it fell due, when the file is gone.
    const size = statIfAny(path)?.size ?? 0;
    if (size > written) [written, heard] = [size, performance.now()];
    else if (performance.now() - heard > timeLimit * 1000) process.kill("TLE");
  }, 20);
  // What a solver prints is part of its answer, so the first byte makes the batch worthless.
  const run = await process.gather({ outputLimit: job === "solve" ? 0 : outputLimit });
  clearInterval(watchdog);

  // What follows the last line end was cut short.
  const lines = readText(path).split("\n").slice(0, -1);
  const replies = lines.filter((line) => line !== END).map((line) => JSON.parse(line));
  const stopped = lines.at(-1) !== END && replies.length < requests.length ? run : undefined;
  return { replies, stopped, printed: run.exceeded === "OLE" };
}
