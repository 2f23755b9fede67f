// What a statement says of the answer.

import { sentencesIn } from "./constraints/sentences.ts";
import { simplify } from "./math/arithmetic.ts";
import { ifClear, valueOf } from "./math/expr.ts";
import { parseTerms } from "./math/parse.ts";
import { type Sample, type Section, sectionsAbout } from "./text.ts";

/** The modulus of the answer, and the words for yes and for no, where a task has them. */
export interface Answer {
  readonly modulus?: bigint;
  readonly words?: readonly [yes: string, no: string];
}

const MODULUS =
  /(?:\b[mM]od(?:ulo)?|[bp]mod|divided by)[ ${(]*(?:the prime (?:number )?\$)?(?:[A-Z] ?= ?)?(\d[\d^{}+, ]*)/g;
const YES_AND_NO = [["yes", "no"], ["possible", "impossible"]];

/** What `sections` say of the answer. */
export function answerIn(sections: readonly Section[], samples: readonly Sample[]): Answer {
  const [output, task] = (["output", "task"] as const).map((topic) =>
    sentencesIn(sectionsAbout(topic, sections)).map(({ text }) => text).join("\n")
  );
  return { modulus: modulusIn(`${output}\n${task}`), words: wordsIn(output, task, samples) };
}

function modulusIn(text: string): bigint | undefined {
  for (const [, written] of text.matchAll(MODULUS)) {
    const formula = written.replace(/[{} ]|,(?=\d{3})/g, "").replace(/,.*/, "");
    const value = valueOf(ifClear(() => simplify(parseTerms(formula, new Set())[0])));
    // A small modulus is part of the task, and not a way to keep the answer small.
    if (typeof value === "bigint" && value > 10_000n && value < 2n ** 31n) return value;
  }
}

function wordsIn(output: string, task: string, samples: readonly Sample[]): Answer["words"] {
  const quotedIn = (
    text: string,
  ): string[] => [...new Set(text.match(/(?<=\$")[!-~]{1,15}?(?="\$)/g))];
  const printed = samples.flatMap(({ output = "" }) => output.match(/\S+/g) ?? []),
    words = quotedIn(output);
  const all = [...printed, ...words, ...quotedIn(task)];
  for (const pair of YES_AND_NO) {
    const [yes, no] = pair.map((word) => all.find((found) => found.toLowerCase() === word));
    if (yes && no) return [yes, no];
  }
  const areTheTwo = words.length === 2 && !/\d/.test(`${words}`) &&
    printed.every((word) => words.includes(word));
  return areTheTwo ? [words[0], words[1]] : undefined;
}
