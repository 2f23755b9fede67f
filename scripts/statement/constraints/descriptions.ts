// Sentences that name variables and then describe them: "S is a string of length N consisting of…".

import { minus } from "../math/arithmetic.ts";
import { type Expr, make, named, Unclear, valueOf } from "../math/expr.ts";
import { alphabetAt } from "./alphabets.ts";
import { type Clause, phrase } from "./clause.ts";
import { isEvery, isOneOf } from "./formulas.ts";

const SUBJECT = phrase(
  "^(?:(?:each|every|all|both)(?: of)? )?(?:the )?(?:given )?" +
    "(?:(lengths?|(?:first |last )?characters?) (?:of|in) )?(?:each of |each |the )?" +
    "(?:(?:values?|elements?) (?:of|in) |(?:# )?(?:strings?|pairs?|triples?|tuples?|numbers|integers|coordinates|points|sequences?) )?" +
    "(##)(?:, #,)? (?=is|are|consist|contain|ha[sv]|satisf)",
);

/** Words that change nothing. No negation is among them. */
const FILLER =
  /^(?:[ ,]+|(?:is|are|an?|and|each|all|both|of|with|that|which|whose|ha(?:s|ve)|strings?|integers?|integer sequence|sequences?|numbers?|values?|pairwise|mutually|either|one of|grids?)\b)/;
const CONSISTING =
  /^(?:consist(?:s|ing)?(?: only)? of|contains? only|composed of|(?:where|and) each character is|strings? of(?! length))\b/;
const LENGTH = /^(?:lengths?\b(?:-| of)?)/;

/** What a phrase says of one subject, or of its length once that has been mentioned. */
type Meaning = (subject: Expr, terms: Expr[]) => Expr | Expr[];

const PHRASES: readonly (readonly [RegExp, Meaning])[] = ([
  [
    "between # and #|(?:from )?# (?:through|to) #",
    (x, [a, b]) => [make("≤", a, x), make("≤", x, b)],
  ],
  ["(?:at least|not? less than) #|# or (?:more|greater)", (x, [a]) => make("≤", a, x)],
  ["(?:at most|not? (?:greater|more) than|not exceeding) #|# or less", (x, [a]) => make("≤", x, a)],
  ["less than #", (x, [a]) => make("<", x, a)],
  ["greater than #", (x, [a]) => make("<", a, x)],
  ["(?:not|different from) #", (x, [a]) => make("≠", x, a)],
  ["positive", (x) => make("<", 0, x)],
  ["non-?negative", (x) => make("≤", 0, x)],
  ["even", (x) => make("=", make("%", x, 2), 0)],
  ["odd", (x) => make("≠", make("%", x, 2), 0)],
  ["(?:multiples? of|divisible by) #", (x, [a]) => make("=", make("%", x, a), 0)],
  ["not (?:a multiple of|divisible by) #", (x, [a]) => make("≠", make("%", x, a), 0)],
  ["primes?", (x) => make("prime", x)],
  ["non-?empty", (x) => make("≤", 1, make("length", x))],
  ["# (?:characters|letters)(?: long)?", (x, [a]) => make("=", make("length", x), a)],
  ["(?:real|decimal)(?! digit)", () => []],
  [
    "(?:given )?(?:to |with )?(?:at most |exactly |up to )?# (?:digits? after the decimal point|decimal (?:places?|digits?))",
    (x, [a]) => make("decimals", x, a),
  ],
  [
    "(?:sorted in (?:the )?(?:ascending|non-decreasing) order|non-decreasing)",
    (x) => make("ascending", x, 0),
  ],
  ["strictly increasing", (x) => make("ascending", x, 1)],
  [
    "permutations? of (?:the )?(?:(?:set|integers)(?: from)? )?(?:# (?:through|to) #|\\(?##\\)?)",
    permutation,
  ],
  ["contains? exactly # (?:occurrences? of )?#", (x, [k, c]) => make("occurs", x, c, k, k)],
  [
    "(?:contains? )?at least # (?:occurrences? of )?#(?:'?s)?",
    (x, [k, c]) => make("occurs", x, c, k),
  ],
  [
    "one of (?:the [a-z]+ )?#(?:(?:,|,? and|,? or) #)*|(?:equal to |exactly )?#(?:(?:, ?(?:or )?| or )#)*",
    isOneOf,
  ],
] satisfies [string, Meaning][]).map((
  [source, meaning],
) => [phrase(`^(?:${source})(?![\\w-])`), meaning]);

/** What `words` claim, if they are a description. */
export function description(words: string, clause: Clause): Expr {
  const [head, part = "", list] = SUBJECT.exec(words) ?? [];
  if (!head) throw new Unclear("it has no subject");
  const subjects = clause.terms(list).map((term) => partOf(part, wholeList(term)));
  const claims: Expr[] = [];
  let rest = words.slice(head.length), targets = subjects;
  const take = (pattern: RegExp): string | undefined => {
    const found = pattern.exec(rest)?.[0];
    rest = rest.slice(found?.length);
    return found;
  };

  while (rest) {
    const before = rest, consisting = take(CONSISTING), alphabet = alphabetAt(rest, clause);
    const match = PHRASES.map(([pattern, meaning]) =>
      [pattern.exec(rest)?.[0] ?? "", meaning] as const
    )
      .reduce((best, next) => next[0].length > best[0].length ? next : best);
    if (alphabet && (consisting || alphabet.named && isCharacter(rest, alphabet.rest))) {
      claims.push(...subjects.map((x) => make("alphabet", x, alphabet.characters)));
      if (!consisting) claims.push(...subjects.map((x) => make("=", make("length", x), 1)));
      rest = alphabet.rest;
    } else if (consisting) throw new Unclear("it has no plain alphabet");
    else if (take(LENGTH)) targets = subjects.map((x) => make("length", x));
    else if (
      take(/^(?:distinct|different|unique)\b(?! from #)(?: from (?:each other|one another))?/)
    ) {
      claims.push(...allDifferent(targets));
    } else if (take(/^(?:equal|the same)\b(?! to| length)/)) claims.push(...allEqual(targets));
    else if (take(/^(?:the same|equal) lengths?/)) {
      claims.push(...allEqual(subjects.map((x) => make("length", x))));
    } else if (take(/^(?:satisf(?:y|ies|ying)|such that) (?=#)/)) {
      claims.push(clause.condition(take(phrase("^##"))!));
    } else if (match[0]) {
      const terms = /#/.test(match[0]) ? clause.terms(match[0]) : [];
      claims.push(...targets.flatMap((x) => match[1](x, terms)));
      rest = rest.slice(match[0].length);
    } else take(FILLER);
    if (rest === before) throw new Unclear(`"${rest}" is not understood`);
  }
  return make("and", ...claims);
}

// "is a lowercase letter" is one character, and "is between 1 and 9" is a number.
function isCharacter(words: string, rest: string): boolean {
  return /letter|alphabet|digit|character/.test(words.slice(0, words.length - rest.length));
}

// `(A_1, …, A_N)` and `A = (A_1, …, A_N)` speak of the values of A.
function wholeList(term: Expr): Expr {
  return term.op === "tuple" && term.args.length === 1 ? term.args[0] : term;
}

function partOf(part: string, word: Expr): Expr {
  if (part.startsWith("length")) return make("length", word);
  if (part.startsWith("first")) return make("char", word, 0);
  if (part.startsWith("last")) return make("char", word, minus(make("length", word), 1));
  return part ? make("char", word, named("@c")) : word;
}

function permutation(x: Expr, terms: Expr[]): Expr[] {
  const [inner] = terms[0].args.length === 1 ? terms[0].args : terms, letters = valueOf(terms[0]);
  if (typeof letters === "string") {
    const once = [...letters].map((letter) => make("occurs", x, letter, 1, 1));
    return [make("alphabet", x, letters), make("=", make("length", x), letters.length), ...once];
  }
  const [low, high] = inner.op === "dots" ? inner.args : terms.length === 2 ? terms : [];
  if (!high) throw new Unclear("it permutes no plain range");
  return [make("≤", low, x), make("≤", x, high), make("distinct", x)];
}

function allDifferent(terms: readonly Expr[]): Expr[] {
  const isList = (term: Expr): boolean => terms.length === 1 || isEvery(term);
  return terms.flatMap((a, i) => [
    ...isList(a)
      ? [make(a.op === "set" ? "distinctSets" : "distinct", ...a.op === "name" ? [a] : a.args)]
      : [],
    ...terms.slice(0, i).map((b) => make(isList(a) && isList(b) ? "apart" : "≠", b, a)),
  ]);
}

function allEqual(terms: readonly Expr[]): Expr[] {
  if (terms.length < 2) throw new Unclear("it compares nothing");
  return terms.slice(1).map((term) => make("=", terms[0], term));
}
