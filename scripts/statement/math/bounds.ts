// What a comparison says about one quantity, and how large a formula can get.

import { type Amount, calculate, isAmount, minus, plus, simplify } from "./arithmetic.ts";
import {
  element,
  type Expr,
  keyOf,
  make,
  partsOf,
  referencesIn,
  valueOf,
  type Variable,
} from "./expr.ts";

/** The least and the greatest value. Either may be infinite. */
export type Range = readonly [Amount, Amount];

/** The range of each variable: of its value, or of its length if it is a word. */
export type Ranges = ReadonlyMap<Variable, Range>;

/** A formula that a quantity is at least (`low`) or at most. */
export interface Bound {
  readonly low: boolean;
  readonly expr: Expr;
}

export const ANYTHING: Range = [-Infinity, Infinity];

/** What a real keeps away from a bound that it may not reach. */
const MARGIN = 1e-6;

/** What `Ranges` measures of `use`, by default of the variable at the current step of its loops. */
export function quantityOf(variable: Variable, use: Expr = element(variable)): Expr {
  return variable.type === "word" ? make("length", use) : use;
}

/** The range of the term `expr`. */
export function rangeOf(expr: Expr, ranges: Ranges): Range {
  if (expr.op === "const") return isAmount(expr.value) ? [expr.value, expr.value] : ANYTHING;
  // The letter of a statement counts from 1 or 2, so it is given more room than a loop's index.
  if (expr.op === "name") return [0n, expr.name.startsWith("#") ? 2n ** 30n : 2n ** 31n];
  if (expr.op === "var") return ranges.get(expr.variable) ?? ANYTHING;
  if (expr.op === "length") return rangeOf(expr.args[0], ranges);
  if (expr.op === "sum") {
    const counts = referencesIn(expr)[0]?.variable.loops.map(({ count }) => count) ?? [];
    const total = counts.reduce((total, count) => make("*", total, count), expr.args[0]);
    return counts.length > 0 ? rangeOf(total, ranges) : ANYTHING;
  }
  const args = expr.args.map((arg) => rangeOf(arg, ranges)), [a, b] = args;
  const at = (...values: Amount[]): Amount => calculate(expr.op, values) ?? NaN;
  if (expr.op === "min" || expr.op === "max") {
    return [at(...args.map(([low]) => low)), at(...args.map(([, high]) => high))];
  }
  if (expr.op === "abs") return hull([at(a[0]), at(a[1]), ...a[0] < 0 && a[1] > 0 ? [0n] : []]);
  if (!"+-*/^".includes(expr.op) || expr.op === "/" && b[0] <= 0 || expr.op === "^" && a[0] < 0) {
    return ANYTHING;
  }
  return hull(a.flatMap((x) => b.map((y) => at(x, y))));
}

/** The least range that holds all of `values`. */
export function hull(values: readonly Amount[]): Range {
  if (values.some(Number.isNaN)) return ANYTHING;
  return [calculate("min", values)!, calculate("max", values)!];
}

/** How many digits always fit under `bound`, if it is a power of ten too large to work out. */
export function digitsOf(bound: Expr): number | undefined {
  const { op, args } = bound.op === "-" && valueOf(bound.args[1]) === 1n ? bound.args[0] : bound;
  const [base, power] = args.map(valueOf);
  return op === "^" && base === 10n && Number(power) > 300 ? Number(power) : undefined;
}

/** Whether `a ≤ b` whatever the input. */
export function neverAbove(a: Expr, b: Expr, ranges: Ranges): boolean {
  return rangeOf(minus(a, b), ranges)[1] <= 0;
}

/** The comparison `test` as bounds on `quantity`, if it can be put so. */
export function boundsOn(quantity: Expr, test: Expr, ranges: Ranges): Bound[] | undefined {
  const key = keyOf(quantity),
    has = (expr: Expr): boolean => partsOf(expr).some((part) => keyOf(part) === key);

  const solve = (expr: Expr, low: boolean, bound: Expr): Bound[] | undefined => {
    if (keyOf(expr) === key) return [{ low, expr: simplify(bound) }];
    const [inner, ...twice] = expr.args.filter(has), other = expr.args.find((arg) => !has(arg));
    if (twice.length > 0) return;
    const onLeft = inner === expr.args[0], positive = other && rangeOf(other, ranges)[0] > 0;
    if (expr.op === "+") return solve(inner, low, minus(bound, other!));
    if (expr.op === "-" && onLeft) return solve(inner, low, plus(bound, other!));
    if (expr.op === "-") return solve(inner, !low, minus(other!, bound));
    if (expr.op === "*" && positive) return solve(inner, low, make("/", bound, other));
    if (expr.op === "/" && positive && onLeft) return solve(inner, low, make("*", bound, other));
    if (expr.op === "/" && positive && low && rangeOf(bound, ranges)[0] > 0) {
      return solve(inner, false, make("/", other, bound));
    }
    if (expr.op === "^" && !low && valueOf(other) === 2n && onLeft) {
      return solve(make("abs", inner), low, make("^", bound, 0.5));
    }
    if (expr.op === "abs" && !low) {
      return both(solve(inner, false, bound), solve(inner, true, make("-", 0, bound)));
    }
  };

  if (!["≤", "<", "="].includes(test.op)) return;
  const [a, b] = test.args;
  if (has(a) === has(b) || partsOf(test).some((part) => typeof valueOf(part) === "string")) return;
  if (test.op === "=") {
    const [inner, other] = has(a) ? [a, b] : [b, a];
    return both(solve(inner, true, other), solve(inner, false, other));
  }
  const isReal = referencesIn(test).some(({ variable }) => variable.type === "float");
  const gap = test.op === "≤" ? 0n : isReal ? MARGIN : 1n;
  return has(a) ? solve(a, false, minus(b, gap)) : solve(b, true, plus(a, gap));
}

function both(a: Bound[] | undefined, b: Bound[] | undefined): Bound[] | undefined {
  return a && b && [...a, ...b];
}
