// Which cases of each solver failed when they last ran, for `--failed`.

import { cacheFile } from "../build/cache.ts";
import { passed } from "../judging/verdict.ts";
import { isFile, readText, writeAtomically } from "../workspace/files.ts";
import type { Suite } from "../workspace/suite.ts";
import type { Row } from "./report.ts";

const FORMAT = "failures 1";

/** The names of the cases of a suite's solver that have failed, and not passed since. */
export async function failedCases(suite: Suite): Promise<string[]> {
  const path = await fileOf(suite);
  return isFile(path) ? JSON.parse(readText(path)) : [];
}

/** Takes note of how the cases in `rows` went. */
export async function noteFailures(suite: Suite, rows: readonly Row[]): Promise<void> {
  const before = await failedCases(suite), names = new Set(before);
  for (const row of rows) names[passed(row.verdict) ? "delete" : "add"](row.case);
  if (before.length || names.size) writeAtomically(await fileOf(suite), JSON.stringify([...names]));
}

function fileOf({ solver }: Suite): Promise<string> {
  return cacheFile([FORMAT, solver.path], "json");
}
