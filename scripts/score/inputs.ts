import { join } from "node:path";
import { readCase } from "../judging/judge.ts";
import type { CaseData } from "../judging/verdict.ts";
import type { Generator } from "../workers/generator.ts";
import type { Case } from "../workspace/cases.ts";
import { isFile, namesIn } from "../workspace/files.ts";

/** An input, and its name in a report. */
export interface Input extends CaseData {
  readonly name: string;
}

/** The inputs of a run. Each is read or made only shortly before it is needed. */
export interface Inputs {
  readonly count: number;
  readonly each: AsyncGenerator<Input>;
}

/** How many seeds the generator is asked for at once. */
const BATCH = 500;

/** The cases of a folder that holds only inputs, as AtCoder's `in/` does: `0000.txt` and so on. */
export function bareCases(folder: string): Case[] {
  return namesIn(folder).filter((file) => /\.txt$/i.test(file) && file !== "seeds.txt")
    .map((file) => ({ name: file.slice(0, -4), input: join(folder, file), expected: undefined }))
    .filter(({ input }) => isFile(input));
}

/** The inputs in files. */
export function storedInputs(cases: readonly Case[]): Inputs {
  async function* read(): AsyncGenerator<Input> {
    for (const one of cases) yield { name: one.name, ...readCase(one) };
  }
  return { count: cases.length, each: read() };
}

/** The inputs that `generator` makes from the seeds in `[first, end)`. */
export function generatedInputs(
  generator: Generator,
  [first, end]: readonly [number, number],
  size: number,
): Inputs {
  async function* make(): AsyncGenerator<Input> {
    for (let next = first; next < end;) {
      const length = Math.min(BATCH, end - next);
      const made = await generator.generate(
        Array.from({ length }, (_, i) => ({ seed: next + i, size })),
      );
      next += made.length;
      for (const { seed, input } of made) {
        yield { name: `seed-${seed}`, input: new TextEncoder().encode(input) };
      }
    }
  }
  return { count: end - first, each: make() };
}
