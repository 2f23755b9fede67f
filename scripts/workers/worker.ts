import { dirname, join } from "node:path";
import { build } from "../build/build.ts";
import { helperProgram, prepareSolver, type Program, type Stage } from "../judging/program.ts";
import { readText } from "../workspace/files.ts";
import { isScript } from "../workspace/solvers.ts";
import type { Jobs, Order } from "./worker_protocol.ts";

/** A program, ready to do `job` in memory. */
export interface Worker<J extends keyof Jobs> extends Program, Pick<Order, "script"> {
  readonly job: J;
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
