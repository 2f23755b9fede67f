// A worker is a process that runs one program on a whole batch of cases in memory. It reads its
// order from stdin, and adds a line of JSON to a file as each case is done, so the case that stops
// it is known. A pipe would wake the reader for every line.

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
  /** The file for the replies. */
  readonly path: string;
  /** For `solve`, the solver's build. */
  readonly script?: { readonly file: string; readonly folder: string; readonly text: string };
}

/** The last line of a worker that stops in good order, which it may do before the batch ends. */
export const END = "end";
