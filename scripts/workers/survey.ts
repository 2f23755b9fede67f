// What a generator knows of the problem's constraints, and its largest inputs.

import { join } from "node:path";
import { build } from "../build/build.ts";
import { CompileError } from "../build/compile_error.ts";
import { temporaryFolder } from "../cli/leftovers.ts";
import { UserError } from "../cli/user_error.ts";
import { execute } from "../judging/process.ts";
import { helperProgram } from "../judging/program.ts";
import { printable } from "../judging/text.ts";
import { tail } from "../report/excerpt.ts";
import type { Case } from "../workspace/cases.ts";
import { readText } from "../workspace/files.ts";
import { shownPath } from "../workspace/roots.ts";
import type { Settings } from "../workspace/suite.ts";
import { Generator } from "./generator.ts";
import { helperFailure, helperSettings } from "./helper.ts";
import { mayExport } from "./worker.ts";

/** What a generator gave. */
export interface Survey {
  /** The constraints that its inputs may break; undefined if it does not say. */
  readonly unfollowed?: readonly string[];
  readonly cases: readonly Case[];
  /** The names of the cases whose shape did not fit the constraints. */
  readonly eased?: readonly string[];
}

/** The same inputs every time, so that two runs can be compared. */
const SEED = 1;
const MOST_SECONDS = 60;

// The bounds for a program, which cannot be asked for a shape. Of a few draws the longest are kept.
const FULL_SIZE = 200_000, FULL_LENGTH = 8e6, DRAWS = 8, KEPT = 3;

/** The constraints that the generator at `path` says that it does not follow, if it says. */
export async function unfollowedBy(
  path: string,
  settings: Settings,
): Promise<Survey["unfollowed"]> {
  if (!mayExport(path, "generate") || !mayExport(path, "unfollowed")) return;
  using folder = temporaryFolder();
  return (await askModule(path, settings, folder.path)).unfollowed;
}

/** Writes the largest inputs of the generator at `path` into `folder`. */
export async function largestOf(path: string, settings: Settings, folder: string): Promise<Survey> {
  try {
    if (mayExport(path, "generate")) return await askModule(path, settings, folder, `${SEED}`);
    const inputs = await longestInputs(await Generator.prepare(path, settings));
    const cases = casesIn(folder, inputs.map((_, i) => `${i + 1}`));
    cases.forEach(({ input }, i) => Deno.writeTextFileSync(input, inputs[i]));
    return { cases };
  } catch (error) {
    throw error instanceof CompileError ? new UserError(`Cannot compile ${error.message}`) : error;
  }
}

/** The lines that say why the inputs of the generator at `path` may be invalid; none if they are not. */
export function doubtsOf(path: string, unfollowed: Survey["unfollowed"]): string[] {
  if (!unfollowed?.length) return [];
  return [
    `The input may be invalid, since ${shownPath(path)} does not follow:`,
    ...unfollowed.map((quote) => `  - ${printable(quote)}`),
  ];
}

async function askModule(
  path: string,
  solver: Settings,
  folder: string,
  ...seed: string[]
): Promise<Survey> {
  const driver = join(import.meta.dirname!, "survey_driver.ts");
  const program = helperProgram(await build({ entry: path, driver }));
  const settings = { ...helperSettings(solver), timeLimit: MOST_SECONDS };
  const launch = { ...program, argv: [...program.argv, folder, ...seed] };
  const run = await execute(launch, new Uint8Array(), settings);
  const failure = helperFailure("generator", program, run, settings);
  if (failure) {
    const lines = [failure.reason, ...tail(failure.stderr, 30)].join("\n  ").trimEnd();
    throw new UserError(`The generator is at fault: ${shownPath(path)}\n  ${lines}`);
  }
  const { unfollowed, shapes, easedAt } = JSON.parse(readText(join(folder, "survey.json")));
  const cases = casesIn(folder, shapes);
  return { unfollowed, cases, eased: easedAt.map((i: number) => cases[i].name) };
}

function casesIn(folder: string, kinds: readonly string[]): Case[] {
  return kinds.map((kind, i) => ({
    name: `max-${kind.replace(/\W/g, "_")}`,
    input: join(folder, `${i}.in`),
    expected: undefined,
  }));
}

async function longestInputs(generator: Generator): Promise<string[]> {
  const draw = async (seed: number, size: number): Promise<string> =>
    (await generator.generate([{ seed, size }]))[0].input;
  // The length may be linear in the size, or a power of it: the last step shows which.
  let size = 25;
  for (let before = (await draw(SEED, 12)).length; size < FULL_SIZE;) {
    const { length } = await draw(SEED, size);
    if (length * (length / before) > FULL_LENGTH) break;
    [before, size] = [length, Math.min(2 * size, FULL_SIZE)];
  }
  const inputs = new Set<string>();
  for (let i = 0; i < DRAWS; i++) inputs.add(await draw(SEED + i, size));
  return [...inputs].sort((a, b) => b.length - a.length).slice(0, KEPT);
}
