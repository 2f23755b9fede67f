// Ties a sentence's claim to the variables of the input, as facts that each say one thing.

import { type Scope, scopesIn } from "../layout/layout.ts";
import { resolve } from "../layout/resolve.ts";
import {
  constant,
  type Expr,
  ifClear,
  indicesIn,
  keyOf,
  make,
  named,
  operandsOf,
  partsOf,
  referencesIn,
  rewrite,
  substitute,
  Unclear,
  valueOf,
  type Variable,
} from "../math/expr.ts";
import type { Claim } from "./claims.ts";
import { asPledge } from "./pledges.ts";

/** Something that holds wherever `scope` occurs, and for every value of its indices. */
export interface Fact {
  readonly scope: Scope;
  readonly expr: Expr;
}

const MOST_ATOMS = 40;

/** The facts that `claim` comes to. It throws `Unclear` if any part has no place in the input. */
export function factsOf({ expr, tags }: Claim, root: Scope): Fact[] {
  const all = scopesIn(root);
  if (expr.op === "asked") {
    const known = expr.args.every((tag) => all.some(([scope]) => scope.tag === valueOf(tag)));
    if (!known || all.length !== 1 + all.filter(([{ tag }]) => tag).length) {
      throw new Unclear("no such query");
    }
    return [{ scope: root, expr }];
  }
  const scopes = all.filter(([{ tag }]) => !tag || tags.length === 0 || tags.includes(tag));
  const atoms = atomsOf(expr);
  if (atoms.length > MOST_ATOMS) throw new Unclear("it says too much");
  return atoms.flatMap((atom) => {
    // A query may have a variable `i`, and still the `i` of `A_i` is an index.
    const indices = partsOf(atom).flatMap((part) =>
      part.op === "name" ? part.args.flatMap(indicesIn) : []
    );
    const placed = scopes.flatMap(([scope, all]) => {
      const seen = all.filter(({ letter }) => !(/^[ij]$/.test(letter) && indices.includes(letter)));
      const exprs = ifClear(() =>
        overLabels(scope === root ? atom : unnumbered(atom, scope), seen).flatMap((each) =>
          tied(each, seen)
        )
      );
      const isOwn = (expr: Expr): boolean =>
        referencesIn(expr).some(({ variable }) => scope.variables.includes(variable));
      return exprs && (exprs.length === 0 || exprs.some(isOwn))
        ? [exprs.map((expr) => ({ scope, expr }))]
        : [];
    });
    if (placed.length === 0) throw new Unclear("it is about something that is not in the input");
    return placed.flat();
  });
}

function atomsOf(expr: Expr): Expr[] {
  if (expr.op === "and") return expr.args.flatMap(atomsOf);
  if (expr.op === "or") return [make("or", ...operandsOf("or", expr).map(unwrapped))];
  if (expr.op !== "if") {
    // Each side of `x ≤ min(a, b)` is a bound of its own.
    const [a, b] = expr.args, isOrder = expr.op === "≤" || expr.op === "<";
    if (isOrder && b.op === "min") return b.args.flatMap((each) => atomsOf(make(expr.op, a, each)));
    return isOrder && a.op === "max"
      ? a.args.flatMap((each) => atomsOf(make(expr.op, each, b)))
      : [expr];
  }
  return atomsOf(expr.args[1]).map((atom) =>
    atom.op === "if"
      ? make("if", make("and", expr.args[0], atom.args[0]), atom.args[1])
      : make("if", expr.args[0], atom)
  );
}

function unwrapped(expr: Expr): Expr {
  const parts = operandsOf("and", expr);
  return parts.length === 1 ? parts[0] : make("and", ...parts);
}

// In the format a query's variable may be `x`, and in the constraints `x_i`, or the reverse.
function unnumbered(expr: Expr, { variables }: Scope): Expr {
  return rewrite(expr, (part) => {
    const [only, ...more] = variables.filter(({ letter }) =>
      part.op === "name" && letter === part.name
    );
    const isPlain = only && more.length === 0 && only.loops.length === 0 && !only.spelling;
    return isPlain && only.type !== "word" && part.args.every(({ op }) => op === "name")
      ? named(only.letter, only.subscript.map((label) => named(`${label}`)))
      : undefined;
  });
}

// Where the input has only `x_1` and `x_2`, `x_i` is each of them in turn.
function overLabels(expr: Expr, variables: readonly Variable[], room = 3): Expr[] {
  for (const part of partsOf(expr)) {
    const namesakes = variables.filter(({ letter, subscript }) =>
      part.op === "name" && letter === part.name && subscript.length === part.args.length
    );
    for (const [at, arg] of part.args.entries()) {
      const labels = new Set(namesakes.map(({ subscript }) => subscript[at]));
      const areNumbers = [...labels].every((label) =>
        typeof label === "string" && /^\d+$/.test(label)
      );
      if (arg.op !== "name" || labels.size < 2 || labels.size > 6 || !areNumbers || room === 0) {
        continue;
      }
      return [...labels].flatMap((label) =>
        overLabels(substitute(expr, arg.name, constant(BigInt(label))), variables, room - 1)
      );
    }
  }
  return [expr];
}

/** `atom` with variables for its names, or nothing if it is empty. */
function tied(atom: Expr, variables: readonly Variable[]): Expr[] {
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
    ? make("if", unwrapped(make("and", ...guards)), claim)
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
