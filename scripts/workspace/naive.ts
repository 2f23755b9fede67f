import { readText } from "./files.ts";
import { isScript } from "./solvers.ts";

/** Ends the naive solver that `new` starts. One that printed something would blame the real solver. */
export const UNWRITTEN = 'throw new Error("Write the naive solver here");';

/** Whether the naive solver at `path` still ends as `new` left it. */
export function isUnwritten(path: string): boolean {
  return isScript(path) && readText(path).split("\n").some((line) => line.trim() === UNWRITTEN);
}
