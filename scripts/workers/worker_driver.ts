// The main function of the worker for a generator or a checker module.

import { Random } from "../../algorithms/random/random.ts";
import type { Checker } from "../../io/checker.ts";
import { applyChecker } from "../judging/apply_checker.ts";
import type { Ruling } from "../judging/verdict.ts";
import { Batch } from "./batch.ts";
import type { Jobs } from "./worker_protocol.ts";

interface Exports {
  generate(random: Random, size: number): unknown;
  check: Checker;
}

const encoder = new TextEncoder();

/** Does the job of the order on stdin with `module`. */
export function drive(module: Exports): void {
  // Kept on the global object, which is all that outlives a reload.
  const batch = (globalThis as { cpkitBatch?: Batch }).cpkitBatch ??= new Batch();
  const job = batch.order.job === "generate" ? generateWith : checkWith;
  if (!batch.serve((request) => job(module, request))) Deno.exit(0);
  // Under a new URL the whole program is evaluated again, and calls this function.
  import(`${Deno.mainModule}?${crypto.randomUUID()}`);
}

function generateWith({ generate }: Exports, [seed, size]: Jobs["generate"]["request"]): string {
  const text = generate(new Random(seed), size);
  if (typeof text === "string") return text;
  throw new TypeError(`generate must return a string, not ${Deno.inspect(text).slice(0, 80)}`);
}

function checkWith({ check }: Exports, texts: Jobs["check"]["request"]): Ruling {
  const [input, output, expected] = texts.map((text) =>
    text === null ? undefined : encoder.encode(text)
  );
  return applyChecker(check, { input: input!, expected }, output!);
}
