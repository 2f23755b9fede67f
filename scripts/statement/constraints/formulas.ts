// Reads the formulas in a sentence as conditions and as lists of terms.

import {
  constant,
  type Expr,
  keyOf,
  make,
  named,
  partsOf,
  Unclear,
  valueOf,
} from "../math/expr.ts";
import { type Chain, parseChain, parseTerms } from "../math/parse.ts";

/** The index that stands for the dots in `A_1, …, A_N`. */
export const EVERY = "@";

type Names = ReadonlySet<string>;

/** What a formula with relations claims. */
export function conditionIn(text: string, names: Names): Expr {
  const [premise, conclusion] = text.split("⇒");
  if (conclusion) return make("if", conditionIn(premise, names), conditionIn(conclusion, names));
  const chain = parseChain(text.trim().replace(/^\{(.*[≤<=].*)\}$/, "$1"), names);
  if (chain.relations.length === 0) throw new Unclear(`"${text}" claims nothing`);
  return make("and", ...separate(chain).flatMap(comparisons));
}

/** The terms of a formula. `A_1, …, A_N` becomes one term, and `1, …, N` a `dots` of its ends. */
export function termsIn(text: string, names: Names): Expr[] {
  return withoutDots(parseTerms(text, names));
}

/** That `term` is one of `options`. */
export function isOneOf(term: Expr, options: readonly Expr[]): Expr {
  const cases = options.flatMap(spelledOut).map((option) =>
    option.op === "dots"
      ? make("and", make("≤", option.args[0], term), make("≤", term, option.args[1]))
      : make("=", term, option)
  );
  return cases.length === 1 ? cases[0] : make("or", ...cases);
}

// The characters from `a` to `z` are each an option.
function spelledOut(option: Expr): Expr[] {
  const [first, last] = option.args.map(valueOf);
  if (option.op !== "dots" || typeof first !== "string" || typeof last !== "string") {
    return [option];
  }
  return [...charactersFrom(first, last)].map(constant);
}

/** The digits or letters from `first` to `last`. */
export function charactersFrom(first: string, last: string): string {
  const all = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  return all.slice(all.indexOf(first), all.indexOf(last) + 1);
}

// A comma may join two terms, as in `1 ≤ a, b ≤ N`, or two chains, as in `1 ≤ a ≤ N, 1 ≤ b`.
function separate({ lists, relations }: Chain): Chain[] {
  const at = lists.findIndex((list, i) =>
    i > 0 && i < relations.length && list.length === 2 &&
    (list.some((term) => !partsOf(term).some(({ op }) => op === "name")) ||
      /[=≠]/.test(relations[i]))
  );
  if (at < 0) return [{ lists, relations }];
  return [
    { lists: [...lists.slice(0, at), [lists[at][0]]], relations: relations.slice(0, at) },
    ...separate({
      lists: [[lists[at][1]], ...lists.slice(at + 1)],
      relations: relations.slice(at),
    }),
  ];
}

function comparisons({ lists, relations }: Chain): Expr[] {
  const dots = lists.findIndex((list) => list.length === 1 && list[0].op === "dots");
  if (dots > 0) return sortedChain(lists, relations, dots);
  // In `a = b = 0`, each is 0.
  const [end] = lists.at(-1)!;
  if (
    relations.length > 1 && relations.every((relation) => relation === "=") && end.op === "const"
  ) {
    return lists.slice(0, -1).flat().map((term) => make("=", term, end));
  }
  return relations.flatMap((relation, i) => {
    const rights = withoutDots(lists[i + 1]);
    return withoutDots(lists[i]).flatMap((left) => {
      if (relation === "=") return isOneOf(left, rights);
      return rights.map((right) => compare(left, relation, right));
    });
  });
}

function compare(a: Expr, relation: string, b: Expr): Expr {
  if (relation === "≥" || relation === ">") return make(relation === ">" ? "<" : "≤", b, a);
  if (relation !== "∈" && relation !== "∉") return make(relation as "≤", a, b);
  if (b.op !== "set" && b.op !== "tuple") throw new Unclear("it has no plain set");
  return relation === "∈" ? isOneOf(a, b.args) : make("and", ...b.args.map((x) => make("≠", a, x)));
}

// `lo ≤ A_1 < … < A_N ≤ hi` sorts the list, and bounds each of its values.
function sortedChain(lists: Chain["lists"], relations: readonly string[], dots: number): Expr[] {
  const terms = lists.map(([term]) => term), [first, last] = runAround(terms, dots);
  const each = general(terms[first], terms[last]), order = relations[dots];
  const loose = (relation: string): string =>
    relation === "=" ? /[<≤]/.test(order) ? "≤" : "≥" : relation;
  const pins = [[first - 1, first], [last, last + 1]]
    .filter(([a]) => relations[a] === "=").map(([a, b]) => make("=", terms[a], terms[b]));
  if (!/[<≤>≥]/.test(order)) throw new Unclear("it has no order");
  return [
    make(/[<≤]/.test(order) ? "ascending" : "descending", each, Number(/[<>]/.test(order))),
    ...pins,
    ...comparisons({
      lists: lists.toSpliced(first, last - first + 1, [each]),
      relations: relations.toSpliced(first, last - first).map(loose),
    }),
  ];
}

/** `terms` with one term in place of each run that has dots, also in its sums, tuples and sets. */
export function withoutDots(terms: readonly Expr[]): Expr[] {
  const dots = terms.findIndex(({ op, args }) => op === "dots" && args.length === 0);
  // `A_1, A_2, A_3` is a run too.
  const start = terms.findIndex((term, i) =>
    term.op === "name" &&
    [1, 2, 3].every((n) => terms[i + n - 1] && keyOf(terms[i + n - 1]) === `${term.name}(${n})`)
  );
  if (dots < 0 && start >= 0) return withoutDots(terms.with(start + 1, make("dots")));
  if (dots < 0) return terms.map(tidy);
  const [first, last] = runAround(terms, dots), [a, b] = [terms[first], terms[last]];
  const run = a.op === "const" ? make("dots", a, b) : general(a, b);
  return withoutDots(terms.toSpliced(first, last - first + 1, run));
}

function tidy(term: Expr): Expr {
  if (term.op === "tuple" || term.op === "set") return { ...term, args: withoutDots(term.args) };
  const addends = (expr: Expr): Expr[] => expr.op === "+" ? expr.args.flatMap(addends) : [expr];
  const all = addends(term);
  if (all.length === 1 || !all.some(({ op }) => op === "dots")) return term;
  return withoutDots(all).map((each) => isEvery(each) ? make("sum", each) : each)
    .reduce((a, b) => make("+", a, b));
}

/** Whether `term` stands for a whole run. */
export function isEvery(term: Expr): boolean {
  return partsOf(term).some((part) => keyOf(part) === EVERY);
}

function runAround(terms: readonly Expr[], dots: number): [number, number] {
  const shape = (term?: Expr): string | undefined =>
    term?.op === "name"
      ? `${term.name}/${term.args.length}`
      : term && `${term.op}${term.args.map(shape)}`;
  let first = dots - 1, last = dots + 1;
  if (first < 0 || last >= terms.length) throw new Unclear("its dots have no ends");
  const own = shape(terms[first]), counts = terms[first].op === "const";
  if (!counts && shape(terms[last]) !== own) throw new Unclear("its dots have unlike ends");
  while (counts ? precedes(terms[first - 1], terms[first]) : shape(terms[first - 1]) === own) {
    first--;
  }
  while (!counts && shape(terms[last + 1]) === own) last++;
  return [first, last];
}

function precedes(a: Expr | undefined, b: Expr): boolean {
  const [x, y] = [a, b].map(valueOf).map((value) =>
    typeof value === "string" ? value.charCodeAt(0) : Number(value)
  );
  return x + 1 === y;
}

function general(a: Expr, b: Expr): Expr {
  if (a.op !== "name") return { ...a, args: a.args.map((arg, i) => general(arg, b.args[i])) };
  // `c_{i1}` to `c_{iK}`: the product is two subscripts.
  const vary = (x: Expr, y: Expr): Expr =>
    keyOf(x) === keyOf(y)
      ? x
      : x.op === "*" && y.op === "*"
      ? make("*", ...x.args.map((arg, i) => vary(arg, y.args[i])))
      : named(EVERY);
  return { ...a, args: a.args.map((arg, i) => vary(arg, b.args[i])) };
}
