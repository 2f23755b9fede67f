// Which of an input's many test cases is the first to be answered wrongly. The solver is run on the
// first few of them, which shows how much of its output is theirs.

import { execute, type Limits } from "./process.ts";
import type { Program } from "./program.ts";
import { answerLines, firstThat, liesAt, type Split, splitsOf } from "./test_cases.ts";
import { lineNumber, textOf } from "./text.ts";
import type { Result, WrongPart } from "./verdict.ts";

/** How long the further runs may be expected to take. */
const MOST_MS = 8000;

/** The first wrong test case of a result, if its input proves to be several that stand alone. */
export async function firstWrong(
  program: Program,
  result: Result,
  limits: Limits,
): Promise<WrongPart | undefined> {
  const { input, difference, timeMs = 0 } = result;
  if (!difference || difference.onlySpace) return;
  const answer = async (text: string): Promise<string[]> => {
    const run = await execute(program, new TextEncoder().encode(text), limits);
    return run.status.success ? answerLines(run.stdout) : [];
  };
  for (const split of splitsOf(textOf(input))) {
    if (timeMs * Math.log2(split.count) / 2 > MOST_MS) return;
    const part = await wrongIn(split, result, answer);
    if (part) return part;
  }
}

async function wrongIn(
  { count, slice, lineOf }: Split,
  { output, expected, difference }: Result,
  answer: (input: string) => Promise<string[]>,
): Promise<WrongPart | undefined> {
  const [found, wanted] = [output, expected!].map(answerLines);
  if (wanted.length < count) return;
  const last = await answer(slice(count - 1, count));
  if (![found, wanted].some((whole) => liesAt(last, whole, whole.length - last.length))) return;

  const wrongLine = lineNumber(output, difference!.output) - 1;
  const firsts = new Map<number, string[]>([[0, []], [count, found]]);
  const linesOfFirst = async (k: number): Promise<number> => {
    if (!firsts.has(k)) firsts.set(k, await answer(slice(0, k)));
    return firsts.get(k)!.length;
  };
  const guess = Math.floor(wrongLine / wanted.length * count + 1e-9) + 1;
  const reached = await firstThat(count, guess, async (k) => await linesOfFirst(k) > wrongLine);
  // With a line for each, a test case that printed nothing is known too.
  const hasLineEach = wanted.length === count;
  const index = Math.min(reached - 1, hasLineEach ? wrongLine : Infinity);
  const [start, end] = [await linesOfFirst(index), await linesOfFirst(index + 1)];
  if ([...firsts.values()].some((lines) => lines.length && !liesAt(lines, found, 0))) return;

  const text = slice(index, index + 1), alone = await answer(text);
  const isSame = alone.join("\n") === found.slice(start, end).join("\n");
  const passesAlone = !isSame && liesAt(alone, wanted, start);
  if (!isSame && !passesAlone) return;
  const mayBeLate = !hasLineEach && index > 0 && start === wrongLine &&
    found.length < wanted.length;
  return { index, count, line: lineOf(index), text, passesAlone, mayBeLate };
}
