// A sentence with its formulas taken out, so that its words are easy to match.

import { type Expr, make } from "../math/expr.ts";
import { conditionIn, termsIn } from "./formulas.ts";

/** Matches a formula. */
export const FORMULA = String.raw`#\d+`;

/** Matches formulas with commas or "and" between them. */
export const LIST = String.raw`#\d+(?:(?:, ?(?:and )?| and )#\d+)*`;

const NUMBERS = [
  "zero",
  "one",
  "two",
  "three",
  "four",
  "five",
  "six",
  "seven",
  "eight",
  "nine",
  "ten",
];
const NUMBER = new RegExp(
  String.raw`(?<![\w#^{-])(-?\d+(?:\.\d+)?(?:\^\{?\d+\}?)?|(?:${
    NUMBERS.join("|")
  })(?! of| input| file| test))(?![\w-])`,
  "g",
);

/** A pattern in which `#` is a formula, and `##` a list of them. */
export function phrase(source: string): RegExp {
  return new RegExp(source.replace(/##?/g, (mark) => mark === "#" ? FORMULA : LIST));
}

/** A sentence in lower case, with `#0`, `#1`, … in place of its formulas and numbers. */
export class Clause {
  readonly words: string;
  readonly #formulas: string[] = [];
  readonly #names: ReadonlySet<string>;

  /** `names` are the task's variables. */
  constructor(text: string, names: ReadonlySet<string>) {
    this.#names = names;
    const mark = (formula: string): string => `#${this.#formulas.push(formula) - 1}`;
    const prose = text.replace(/\$[^$]*\$/g, "");
    // Some statements write their formulas as plain text.
    const isFormula = !/[a-z]{2}/i.test(prose.replace(/min|max/g, ""));
    this.words = isFormula ? mark(text.replaceAll("$", " ")) : text
      .replace(
        /\$([^$]*)\$|[^$]+/g,
        (all, formula) =>
          formula === undefined
            ? all.replace(/#/g, "").replace(/\b[B-HJ-Z]\b(?![-'])|…/g, mark).toLowerCase()
              .replace(NUMBER, (n) => mark(NUMBERS.includes(n) ? `${NUMBERS.indexOf(n)}` : n))
            : formula.trim() && mark(formula),
      )
      .replace(/\s+/g, " ").replace(/ ,/g, ",").trim();
  }

  /** The formulas in `words`, as they are written. */
  written(words: string): string[] {
    return (words.match(/#\d+/g) ?? []).map((mark) => this.#formulas[Number(mark.slice(1))].trim());
  }

  /** The terms of all the formulas in `words`. */
  terms(words: string): Expr[] {
    return termsIn(this.written(words).map((text) => text.replace(/,$/, "")).join(), this.#names);
  }

  /** What all the formulas in `words` claim. */
  condition(words: string): Expr {
    return make("and", ...this.written(words).map((text) => conditionIn(text, this.#names)));
  }
}
