// Whether each variable is a word, a real or an integer, and whether that fits in a double.

import { allTokens, type Reading, readingsIn } from "../layout/reading.ts";
import type { Ranges } from "../math/bounds.ts";
import type { Variable } from "../math/expr.ts";
import type { Sentence } from "./sentences.ts";

/** Every token that `samples` have for `variable`. */
export function tokensOf(variable: Variable, samples: readonly Reading[]): string[] {
  return samples.flatMap(readingsIn).flatMap((reading) => allTokens(reading, variable));
}

/** Sets the type of `variable` to word or real, if its tokens or the sentences show that it is one. */
export function settleKind(
  variable: Variable,
  tokens: readonly string[],
  sentences: readonly Sentence[],
): void {
  // The variable as a whole or as one of its values, and not a list of which it is the letter.
  const name = String.raw`\$(?:[^$]*[ ,])?${variable.letter}${
    variable.subscript.length > 0 ? "_[^$]*" : "(?:,[^$]*)?"
  }\$`;
  const among = String.raw`${name}(?:,? (?:and )?\$[^$]*\$)*`;
  const says = (pattern: string): boolean =>
    sentences.some(({ text }) => new RegExp(pattern).test(text.replace(/_\{[^{}]*\}/g, "_i")));
  const isText = says(
    String
      .raw`${among} (?:(?:is|are) (?:an? )?(?:[\w$-]+ ){0,3}(?:strings?|binary|01-sequences?|base-\$[A-Z]\$|\$[A-Z]\$-digit)(?!\w)|consists? of (?!\$[A-Z]))`,
  ) ||
    says(
      String
        .raw`\bstrings? (?:\$[^$]*\$,? (?:and )?)?${name}|[tT]he lengths? of ${name} (?:is|and)|character (?:of|in) ${name}`,
    );
  if (isText || !tokens.every((token) => /^-?(0|[1-9]\d*)(\.\d+)?$/.test(token))) {
    variable.type = "word";
  } else if (variable.type === "word") return;
  else if (
    tokens.some((token) => token.includes(".")) ||
    says(`${among} (?:is a|are) (?:real|decimal) number`)
  ) {
    variable.type = "float";
  }
}

/** Sets the type of an integer to bigint, if it can pass 2^53. */
export function settleWidth(
  variable: Variable,
  tokens: readonly string[],
  ranges: Ranges,
  constraints: readonly Sentence[],
): void {
  if (variable.type !== "int") return;
  const isWide = (value: bigint | number): boolean =>
    Math.abs(Number(value)) > Number.MAX_SAFE_INTEGER;
  const range = ranges.get(variable)!, known = range.filter((end) => Number.isFinite(Number(end)));
  // A bound that was not understood, or is too large to work out, still shows its size.
  const letter = new RegExp(`\\$[^$]*\\b${variable.letter}(?![A-Za-z])`);
  const seemsWide = known.length < 2 &&
    constraints.some(({ text }) =>
      letter.test(text) &&
      /\b(10\^\{?(1[6-9]|[2-9]\d|\d{3})|2\^\{?(5[3-9]|[6-9]\d|\d{3}))/.test(text)
    );
  if (seemsWide || known.some(isWide) || tokens.some((token) => isWide(Number(token)))) {
    variable.type = "bigint";
  }
}
