// Puts variables in place of the names in one atom of a claim, and checks that it then makes sense.

import { resolve } from "../layout/resolve.ts";
import {
  conjunction,
  constant,
  type Expr,
  indicesIn,
  keyOf,
  make,
  operandsOf,
  partsOf,
  referencesIn,
  Unclear,
  valueOf,
  type Variable,
} from "../math/expr.ts";
import { asPledge } from "./pledges.ts";

/** `atom` with variables for its names, or nothing if it is empty. */
export function tied(atom: Expr, variables: readonly Variable[]): Expr[] {
  const whole = resolve(atom, variables),
    [premise, written] = whole.op === "if" ? whole.args : [make("and"), whole];
  const claim = typed(written),
    guards = operandsOf("and", premise).filter((guard) => !isExtent(guard)).map(typed);
  if (guards.some(({ op, args }) => /[≠<]/.test(op) && keyOf(args[0]) === keyOf(args[1]))) {
    return [];
  }
  if (claim.op === "=" && claim.args[0].op === "length" && claim.args[0].args[0].op === "char") {
    return [];
  }

  const pledge = asPledge(claim),
    onIndices = guards.every((guard) => referencesIn(guard).length === 0);
  const fact = pledge && onIndices
    ? pledge
    : guards.length > 0
    ? make("if", conjunction(make("and", ...guards)), claim)
    : claim;
  const subscripts = partsOf(fact).flatMap((part) =>
    part.op === "var" ? part.args : part.op === "char" ? [part.args[1]] : []
  );
  const isIndex = (name: string): boolean =>
    subscripts.some((subscript) => indicesIn(subscript).includes(name));
  const strays = partsOf(fact).some((part) =>
    part.op === "name" && !isIndex(part.name) || /^(dots|tuple|set)$/.test(part.op)
  );
  if (strays && !(pledge && onIndices) || indicesIn(fact).length > 4) {
    throw new Unclear("it has a letter that is no variable");
  }
  return [fact];
}

// `1 ≤ i ≤ N` only says where an index runs. Leaving it out claims more, and never less.
function isExtent(guard: Expr): boolean {
  const ofIndex = indicesIn(guard).length <= 1 &&
    referencesIn(guard).every(({ args }) => args.length === 0);
  const isBare = guard.args.some(({ op }) => op === "name") || referencesIn(guard).length === 0;
  const ofRow = guard.args.some(({ op }) => op === "name") &&
    guard.args.some(({ op }) => op === "var");
  const isOrder = guard.op === "≤" ||
    guard.op === "<" && keyOf(guard.args[0]) !== keyOf(guard.args[1]);
  return guard.op === "or"
    ? referencesIn(guard).length === 0 && ofIndex
    : isOrder && (ofIndex && isBare || ofRow);
}

/** `expr` with each word's bars as its length, and each constant of the type that it meets. */
function typed(expr: Expr): Expr {
  const args = expr.args.map(typed), [a, b] = args;
  const isWord = (arg: Expr): boolean =>
    arg.op === "char" || arg.op === "var" && arg.variable.type === "word";
  if (expr.op === "abs" && isWord(a)) return make("length", a);
  if (expr.op === "≠" && a.op === "tuple" && b.op === "tuple" && a.args.length === b.args.length) {
    return make("or", ...a.args.map((arg, i) => typed(make("≠", arg, b.args[i]))));
  }
  const takesWord = ["length", "char", "alphabet"].includes(expr.op);
  if (
    takesWord && !isWord(a) ||
    /^[-+*/%^≤<]$|^(abs|min|max|sum|prime)$/.test(expr.op) && args.some(isWord)
  ) {
    throw new Unclear("it mixes words and numbers");
  }
  if (!["=", "≠", "occurs"].includes(expr.op)) return { ...expr, args };
  const asWords = isWord(a) || isWord(b);
  const converted = [a, b].map((arg) => {
    const value = valueOf(arg);
    if (value === undefined && isWord(arg) === asWords) return arg;
    if (value !== undefined && asWords) return constant(`${value}`);
    if (value !== undefined && /^-?[\d.]+$/.test(`${value}`)) {
      return typeof value === "string" ? constant(Number(value)) : arg;
    }
    throw new Unclear("it mixes words and numbers");
  });
  return { ...expr, args: [...converted, ...args.slice(2)] };
}
