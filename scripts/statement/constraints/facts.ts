// Ties a sentence's claim to the variables of the input, as facts that each say one thing.

import { type Scope, scopesIn } from "../layout/layout.ts";
import {
  conjunction,
  constant,
  type Expr,
  ifClear,
  indicesIn,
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
import { tied } from "./tie.ts";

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
  if (expr.op === "or") return [make("or", ...operandsOf("or", expr).map(conjunction))];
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
