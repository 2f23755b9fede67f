import { isFinite } from "../constraints/ranges.ts";
import { type Bound, neverAbove, type Ranges } from "../math/bounds.ts";
import { constant, type Expr, type Variable } from "../math/expr.ts";

/** The lower and the upper `bounds` of `variable`, and its range, without those that others imply. */
export function tightest(
  bounds: readonly Bound[],
  variable: Variable,
  ranges: Ranges,
): [Expr[], Expr[]] {
  const side = (low: boolean): Expr[] => {
    const end = ranges.get(variable)![Number(!low)];
    const all = [
      ...bounds.filter((bound) => bound.low === low).map(({ expr }) => expr),
      ...isFinite([end, end]) ? [constant(end)] : [],
    ];
    const implies = (a: Expr, b: Expr): boolean =>
      low ? neverAbove(b, a, ranges) : neverAbove(a, b, ranges);
    return all.reduce<Expr[]>(
      (kept, next) =>
        kept.some((bound) => implies(bound, next))
          ? kept
          : [...kept.filter((bound) => !implies(next, bound)), next],
      [],
    );
  };
  return [side(true), side(false)];
}
