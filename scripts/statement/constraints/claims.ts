// The logic of a sentence: its conditions, and the queries that it is about.

import { constant, type Expr, ifClear, make, Unclear } from "../math/expr.ts";
import { Clause, phrase } from "./clause.ts";
import { description } from "./descriptions.ts";

/** What a sentence claims, in the statement's own letters. */
export interface Claim {
  readonly expr: Expr;
  /** The kinds of query that it is about, if not all. */
  readonly tags: readonly string[];
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];
const RECORD = "(?:quer(?:y|ies)|operations?|events?|(?:test ?)?cases?)";
/** The words of "for each query of the 2-nd kind", and of its like. */
const ABOUT =
  String.raw`(?:(?:${RECORD}|${
    ORDINALS.join("|")
  }|each|every|all|any|an?|the|of|in|is|with|and|or|` +
  String.raw`types?|kinds?|formats?|forms?|st|nd|rd|th|\d)\b|\$(?:\d|[a-z]|"\d[ \w]*")\$|[ ,-])+`;
const ABOUT_FIRST = new RegExp(`^(?:for|in|if) (${ABOUT})[,:] `, "i");
const ABOUT_LAST = new RegExp(`,? \\(?(?:for|in) (${ABOUT})\\)?$`, "i");
const ASKED = new RegExp(`^there (?:is|exists) (?:at least (?:one|\\$1\\$)|an?) (${ABOUT})$`, "i");

/** Sentences that take nothing away from what the formulas allow. */
const HARMLESS = [
  /^(?:(?:all|every|each|the|of|in|given|as|inputs?|values?|numbers?|numeric(?:al)?|other|elements?|(?:except(?: for)?|other than) \$[^$]*\$) )+(?:is|are) (?:all |an )?integers?$/i,
  /^(?:the )?inputs? consists? of integers$/i,
  /^(?!.*\b(?:assume|only|but|at most|no)\b)[^$]*\b(?:may (?!not)|not necessarily|not guaranteed)/i,
  /^入力.{0,8}(?:全て|すべて)整数/,
];

const POINTS =
  /^(?:(?:all|the|given|\$\w\$) )+points are (?:all |pairwise )?(?:distinct|different)$|^no two (?:given )?points (?:have the same coordinates|coincide|are the same)$/i;

const IF_FIRST = phrase(
  "^(?:if|when|for(?: all| each| every| any)?(?: integers?)?) (##)(?:,? then|,) (.+)$",
);
const IF_LAST = phrase(
  "^(.+?),? (?:if|when|where|for(?: all| each| every| any)?(?: integers?)?(?: # (?:such that|with))?) (##)$",
);
const SOME = phrase(
  "^(?:there (?:is|exists) )?(at least #|exactly #|an?) (?:(?:pair|integer|index|cell|square) )?(?:# |\\(#, #\\) )?(?:such that|satisfies|with) (#)$",
);
const TOTAL = phrase(
  "^(?:in [a-z ]+, )?the (?:sum of (?:the )?(lengths of )?|total (lengths? of ))(?:all |the strings )?(##)" +
    "(?: (?:over|across|for|in|among) [a-z ]+?| over the # test cases)? (?:is at most|does(?: not|n't) exceed|is not greater than|is less than or equal to) (#)(?: in [a-z ]+)?$",
);

/** What the sentence `text` claims. It throws `Unclear` unless every word is understood. */
export function claimIn(text: string, names: ReadonlySet<string>): Claim {
  if (HARMLESS.some((wording) => wording.test(text))) return { expr: make("and"), tags: [] };
  const [unguarded, guards] = withoutGuards(POINTS.test(text) ? pointsDiffer(names) : text),
    asked = ASKED.exec(unguarded);
  if (asked && tagsIn(asked[1]).length > 0) {
    return { expr: make("asked", ...tagsIn(asked[1])), tags: [] };
  }

  const about = [ABOUT_FIRST, ABOUT_LAST].map((pattern) => pattern.exec(unguarded))
    .find((match) => match && new RegExp(`${RECORD}|type`, "i").test(match[1]));
  const clause = new Clause(about ? unguarded.replace(about[0], "") : unguarded, names);
  const premises = guards.map((guard) => {
    const clause = new Clause(guard.replace(/^(?:if|for(?: all| each)?) /, ""), names);
    return statementIn(clause.words, clause);
  });
  const expr = statementIn(clause.words, clause);
  return {
    expr: premises.length > 0 ? make("if", make("and", ...premises), expr) : expr,
    tags: about ? tagsIn(about[1]) : [],
  };
}

function pointsDiffer(names: ReadonlySet<string>): string {
  const axes = [...names].filter((name) => /^[xyz]$/i.test(name));
  return `$(${axes.map((axis) => `${axis}_i`)})$ are distinct`;
}

function tagsIn(words: string): string[] {
  const found = words.toLowerCase().match(new RegExp(`\\d|${ORDINALS.join("|")}`, "g")) ?? [];
  return found.map((word) => /\d/.test(word) ? word : `${ORDINALS.indexOf(word) + 1}`);
}

/** `text` without its conditions in brackets, such as `(1 ≤ i ≤ N)`, and those conditions. */
function withoutGuards(text: string): [string, string[]] {
  const guards: string[] = [];
  const rest = text.replace(/"[^"]*"|\(((?:[^()]|\([^()]*\))*)\)/g, (all, inside = "", at) => {
    if (!/[≤<≥>=≠]/.test(inside.replace(/\([^()]*\)/g, ""))) return all;
    const isOpen = (end: number): boolean => text.slice(0, end).split("$").length % 2 === 0;
    const [before, after] = [isOpen(at), isOpen(at + all.length)];
    guards.push(`${before ? "$" : ""}${inside}${after ? "$" : ""}`);
    return before === after ? "" : "$";
  });
  return [
    rest.replace(/\$([^$]*)\$/g, (all, math) => /^[ ,.]*$/.test(math) ? "" : all)
      .replace(/,? ?\$/g, (all, at, text) => text.slice(0, at).split("$").length % 2 ? all : "$")
      .replace(/\s+/g, " ").replace(/[ .,]+$/, ""),
    guards,
  ];
}

function statementIn(words: string, clause: Clause): Expr {
  const [, premise, conclusion] = IF_FIRST.exec(words) ?? [],
    [, claim, condition] = IF_LAST.exec(words) ?? [];
  return ifClear(() => simpleStatement(words, clause)) ??
    (premise || condition
      ? make("if", clause.condition(premise ?? condition), statementIn(conclusion ?? claim, clause))
      : joined(words, clause));
}

// Each part between the "and"s, or between the "or"s, must stand alone.
function joined(words: string, clause: Clause): Expr {
  const [ands, ors] = [/,? and |, (?!or )/, /,? or /].map((joint) =>
    words.replace(/^either /, "").split(joint)
  );
  if (ands.length > 1 === ors.length > 1) throw new Unclear("it is not understood");
  return make(
    ors.length > 1 ? "or" : "and",
    ...(ors.length > 1 ? ors : ands).map((part) => simpleStatement(part, clause)),
  );
}

function simpleStatement(words: string, clause: Clause): Expr {
  if (/^#\d+( holds)?$/.test(words)) return clause.condition(words);
  const [, amount, condition] = SOME.exec(words) ?? [];
  if (condition) {
    const [times = constant(1)] = amount.includes("#") ? clause.terms(amount) : [];
    return make(
      "some",
      clause.condition(condition),
      times,
      ...amount.startsWith("exactly") ? [times] : [],
    );
  }
  const [, lengths, totalLength, list, most] = TOTAL.exec(words) ?? [];
  if (!list) return description(words, clause);
  const sums = clause.terms(list).map((term) =>
    make("sum", lengths || totalLength ? make("length", term) : term)
  );
  return make("≤", sums.reduce((a, b) => make("+", a, b)), clause.terms(most)[0]);
}
