import { excess, minus, simplify } from "./arithmetic.ts";
import {
  element,
  type Expr,
  indicesIn,
  keyOf,
  loopIndex,
  make,
  named,
  partsOf,
  type Reference,
  referencesIn,
  rewrite,
  substitute,
  type Variable,
} from "./expr.ts";

/**
 * `test` as a condition on the value of `variable` at the current step of its loops, if it can be
 * decided there: from that value, the one before it, and the other variables at the same step.
 */
export function ofElement(test: Expr, variable: Variable): Expr | undefined {
  const isSummed = (part: Expr): boolean => part.op === "sum" && usesOf(variable, part).length > 0;
  if (partsOf(test).some(isSummed)) return;
  // Of `A_i` and `A_{i+1}`, the later is the one being drawn.
  const latest = usesOf(variable, test).reduce((a, b) =>
    a.args.length > 0 && (excess(b.args.at(-1)!, a.args.at(-1)!) ?? 0) > 0 ? b : a
  );
  // The indices are renamed first, so that those of the loops cannot be taken for them.
  const renamed = (expr: Expr): Expr =>
    rewrite(expr, (part) => part.op === "name" ? named(`?${part.name}`) : undefined);
  let each = renamed(test), subscripts = latest.args.map(renamed);
  const pins: Expr[] = [];
  for (let depth = 0; depth < subscripts.length; depth++) {
    const name = indicesIn(subscripts[depth]).find((name) => name.startsWith("?"));
    if (!name) {
      pins.push(make("=", loopIndex(depth), subscripts[depth]));
      continue;
    }
    const value = minus(loopIndex(depth), minus(subscripts[depth], named(name)));
    if (indicesIn(value).includes(name)) return;
    [each, ...subscripts] = [each, ...subscripts].map((expr) =>
      simplify(substitute(expr, name, value))
    );
  }
  if (indicesIn(each).some((name) => name.startsWith("?"))) return;
  // A condition on `A_1` or `A_{i,i}` is one on each value, if it is at that place.
  const pinned = keyOf({ ...latest, args: subscripts });
  each = rewrite(each, (part) => keyOf(part) === pinned ? element(variable) : undefined);
  each = rewrite(each, (part) => {
    const gap = /^[=≠<≤]$/.test(part.op) && minus(part.args[0], part.args[1]);
    return gap && gap.op === "-" && gap.args.every(({ op }) => op === "name")
      ? { ...part, args: gap.args }
      : undefined;
  });
  if (!outsideSums(each).every((use) => isAtHand(use, variable, each))) return;
  return pins.reduce((claim, pin) => make("if", pin, claim), each);
}

function usesOf(variable: Variable, expr: Expr): Reference[] {
  return referencesIn(expr).filter((use) => use.variable === variable);
}

function outsideSums(expr: Expr): Reference[] {
  return expr.op === "sum"
    ? []
    : [...expr.op === "var" ? [expr] : [], ...expr.args.flatMap(outsideSums)];
}

function isAtHand(use: Reference, drawn: Variable, test: Expr): boolean {
  const steps = use.args.map((arg, depth) => excess(loopIndex(depth), arg));
  if (use.variable === drawn) {
    return steps.every((step) => step === 0) || test.op === "≠" && `${steps}` === "1";
  }
  return use.args.every((arg, depth) =>
    !partsOf(arg).some((part) => part.op === "name") ||
    arg.op !== "name" && referencesIn(arg).length > 0 ||
    steps[depth] === 0 && excess(use.variable.loops[depth].count, drawn.loops[depth].count) === 0
  );
}
