// A worker is one module, built into a process that calls it on a whole batch of cases in memory.
// Its last arguments are its job, its isolation and a file. It reads the batch from stdin as a JSON
// array, and adds a line of JSON to the file as each case is done, so the case that stops it is
// known. A pipe would wake the reader for every line.

import type { Verdict } from "../judging/verdict.ts";

/** What each job takes and gives for one case. A job is named after the export that does it. */
export interface Jobs {
  generate: { request: [seed: number, size: number]; reply: string };
  solve: { request: string; reply: string };
  check: { request: [input: string, output: string, expected: string | null]; reply: Verdict };
}

/** Whether the cases of a batch share the module, or each loads it anew. */
export type Isolation = "shared" | "reloaded";

/** The last line of a worker that stops in good order, which it may do before the batch ends. */
export const END = "end";
