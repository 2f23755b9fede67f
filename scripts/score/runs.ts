// A run is one file of JSON lines: a header, and then each case as it is scored. No file is ever
// rewritten, so an interruption costs only the line that was being written.

import { basename, dirname, join } from "node:path";
import { UserError } from "../cli/user_error.ts";
import { parseScore, type Score } from "../judging/score.ts";
import type { Verdict } from "../judging/verdict.ts";
import { isFolder, namesIn, readText } from "../workspace/files.ts";
import { pathWithin, shownPath } from "../workspace/roots.ts";

const VERSION = 1;

/** What was run. */
export interface Header {
  readonly solver: string;
  /** Of the solver as it was built, imports included. */
  readonly hash: string;
  /** The hash of the checker or the interactor. */
  readonly scorer: string;
  readonly began: string;
  /** How many cases it was to have. */
  readonly planned: number;
  readonly note?: string;
}

/** One case of a run. */
export interface Entry {
  readonly case: string;
  /** The hash of its input, by which runs are matched. */
  readonly input: string;
  readonly verdict: Verdict;
  readonly score?: Score;
  readonly timeMs: number;
}

/** A run that was kept. */
export interface Run extends Header {
  readonly id: number;
  readonly entries: readonly Entry[];
}

/** The first 64 bits of the SHA-256 of `bytes`. */
export async function hashOf(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", bytes as BufferSource);
  return new DataView(digest).getBigUint64(0).toString(16).padStart(16, "0");
}

/** Where the runs that `scorer` judges are kept, so that all the solvers of a problem share them. */
export function runsFolder(workspace: string, scorer: string): string {
  const home = dirname(scorer).replace(/[\\/]target[\\/](release|debug)$/, "");
  const name = pathWithin(join(workspace, "samples"), home) ?? pathWithin(workspace, home);
  return join(workspace, "scores", name ?? basename(home));
}

/** The runs in `folder`, oldest first. */
export function readRuns(folder: string): Run[] {
  return idsIn(folder).flatMap((id) => {
    const path = fileOf(folder, id);
    try {
      return parseRun(id, readText(path));
    } catch (error) {
      throw new UserError(`Cannot read ${shownPath(path)}: ${(error as Error).message}`);
    }
  });
}

/** A run that is being written. */
export class RunFile {
  readonly id: number;
  readonly path: string;

  /** Takes the next free number, even if another command wants it too. */
  constructor(folder: string, header: Header) {
    Deno.mkdirSync(folder, { recursive: true });
    for (this.id = (idsIn(folder).at(-1) ?? 0) + 1;; this.id++) {
      this.path = fileOf(folder, this.id);
      try {
        Deno.writeTextFileSync(this.path, lineOf({ version: VERSION, ...header }), {
          createNew: true,
        });
        return;
      } catch (error) {
        if (!(error instanceof Deno.errors.AlreadyExists)) throw error;
      }
    }
  }

  add(entry: Entry): void {
    Deno.writeTextFileSync(this.path, lineOf(entry), { append: true });
  }
}

function lineOf(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

function fileOf(folder: string, id: number): string {
  return join(folder, `run-${id}.jsonl`);
}

function idsIn(folder: string): number[] {
  const names = isFolder(folder) ? namesIn(folder) : [];
  return names.flatMap((name) => /^run-([1-9]\d*)\.jsonl$/.exec(name)?.[1] ?? []).map(Number);
}

function parseRun(id: number, text: string): Run[] {
  const lines = text.split(/[\r\n]/).map((line) => line.trim()).filter(Boolean);
  // The last line may have been cut short.
  if (!lines.at(-1)?.endsWith("}")) lines.pop();
  if (!lines.length) return [];
  const [{ version, ...header }, ...entries] = lines.map((line) => JSON.parse(line));
  if (version !== VERSION) {
    throw new Error(
      `this cpkit reads "version": ${VERSION}, and the file has ${
        JSON.stringify(version) ?? "none"
      }`,
    );
  }
  const bad = entries.find(({ input, score = 0 }) =>
    typeof input !== "string" || parseScore(`${score}`) === undefined
  );
  if (bad) throw new Error(`${JSON.stringify(bad)} is not a scored case`);
  return [{ ...header, id, entries }];
}
