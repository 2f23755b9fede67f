// A worker is a process that runs one program on whole batches of cases in memory. It reads each
// order from stdin, and adds its replies to a file, as lines of JSON values. A pipe would wake the
// reader for every line.

import type { Ruling } from "../judging/verdict.ts";

/** What each job takes and gives for one case. A module does the job that its export is named for. */
export interface Jobs {
  generate: { request: [seed: number, size: number]; reply: string };
  solve: { request: string; reply: string };
  check: { request: [input: string, output: string, expected: string | null]; reply: Ruling };
}

/** Whether the cases of a batch share the program's modules, or each loads them anew. */
export type Isolation = "shared" | "reloaded";

/** What a worker is to do, as one line of JSON. */
export interface Order {
  readonly job: keyof Jobs;
  readonly isolation: Isolation;
  readonly requests: readonly unknown[];
  /** The number of the first request, among all that this program has been given. */
  readonly first: number;
  /** Whether to wait for another order, once the code is warm, and not to end. */
  readonly stays: boolean;
  /** The file for the replies. */
  readonly path: string;
  /** For `solve`, the solver's build. */
  readonly script?: { readonly file: string; readonly folder: string; readonly text: string };
}

/** The last line of a batch that stops in good order, which it may do before its last request. */
export const END = "end";

/** The last line of a batch whose next request threw. */
export const THREW = "threw";

/**
 * This many replies of a batch get a line each, so a case that stops the worker there is known. Then
 * up to as many share one: a case that stops it later is among the first of the next batch.
 */
export const GROUP = 256;

/** The one byte that a worker which stays prints after each batch. */
export const READY = 6;
