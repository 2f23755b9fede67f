// The problem: print the sum of n digits.

import assert from "node:assert/strict";
import { isFile, namesIn } from "../../../scripts/workspace/files.ts";
import { type Files, type Folder, lasting, workspace } from "../../support/commands.ts";

export const solver = (body = "", top = "") =>
  `import { run } from "cpkit"; ${top}
export function solve(input, out) {
  const a = input.ints(input.int());
  let sum = a.reduce((x, y) => x + y, 0);
  ${body};
  out.line(sum);
}
if (import.meta.main) run(solve);`;

export const generator = (body = "") =>
  `import { inputText } from "cpkit";
export function generate(random, size) {
  ${body};
  const n = random.int(1, size + 1);
  return inputText(n, random.ints(n, 0, 10));
}`;

export const script = (sum: string) =>
  `import { readFileSync } from "node:fs";
const a = readFileSync(0, "utf8").trim().split(/\\s+/).slice(1).map(Number);
console.log(${sum});`;

export const SUM = "a.reduce((x, y) => x + y, 0)";
export const WRONG = solver("if (a.length > 2 && a.includes(7)) sum++");

/** A right naive solver and a generator, built once for all the tests that bring none. */
const common = lasting(workspace({ "naive.ts": solver(), "gen.ts": generator() }));

export function problem(files: Files = {}) {
  return workspace({ "solvers/sum.ts": solver(), "samples/sum/.keep": "", ...files });
}

/** Runs `stress` with these flags alone, asserts its status, and gives what it printed. */
export async function bareStress(folder: Folder, status: number, flags = "", more: string[] = []) {
  // Watching, which would double each run, has tests of its own.
  const args = `sum --no-traps ${flags}`.trim().split(" ");
  const { code, stdout, stderr } = await folder.run("stress", [...args, ...more]);
  assert.equal(code, status, stdout + stderr);
  return stdout + stderr;
}

/** The same, with the common naive solver and generator where the folder has none of its own. */
export function stress(folder: Folder, status: number, flags = "") {
  const lacking = ["naive", "gen"].filter((role) => !isFile(folder.path(`samples/sum/${role}.ts`)));
  const more = lacking.flatMap((role) => [`--${role}`, common.path(`${role}.ts`)]);
  return bareStress(folder, status, flags, more);
}

/** The names of the cases that `stress` has saved. */
export function saved(folder: Folder) {
  return namesIn(folder.path("samples/sum")).filter((name) => name.startsWith("stress")).sort();
}
