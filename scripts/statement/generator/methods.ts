// Which integers are sizes, that grow with a generator's `size`, and which are values.

import type { Fact } from "../constraints/facts.ts";
import { recordsIn, variablesIn } from "../layout/layout.ts";
import { rangeOf } from "../math/bounds.ts";
import { type Expr, indicesIn, partsOf, referencesIn, type Variable } from "../math/expr.ts";
import type { Model } from "../model.ts";
import type { Method } from "./context.ts";
import { countsIn, type Plan } from "./plan.ts";

/** A variable that bounds the values of a list counts vertices or the like, if it stays below this. */
const MOST_ITEMS = 1e6;
const MOST_VALUES = 1e7;

/** For each variable, the method of `Draw` that gives it, or its length. */
export function methodsOf(
  model: Model,
  facts: readonly Fact[],
  plan: Plan,
): (variable: Variable) => Method {
  const { root, ranges } = model, counts = countsIn(root), all = variablesIn(root);
  const variablesOf = (expr: Expr): Variable[] =>
    referencesIn(expr).map(({ variable }) => variable);
  const isSize = (variable: Variable): boolean => counts.has(variable) || variable.type === "word";
  const isSingle = (variable: Variable): boolean =>
    variable.loops.length === 0 && variable.type === "int";
  const tests = facts.map(({ expr }) => expr).filter(({ op }) => /^[≤<=]$/.test(op));
  for (const { op, args: [a, b] } of [...tests.filter(({ op }) => op === "="), ...tests]) {
    const below = variablesOf(a), above = variablesOf(b);
    const isMany = (variable: Variable): boolean =>
      !root.variables.includes(variable) && above.every((v) => root.variables.includes(v)) ||
      variable.loops.length > 0;
    if (
      op === "="
        ? below.some(({ type }) => type === "word")
        : below.some((v) => isSize(v) || isMany(v))
    ) {
      for (const v of above) if (isSingle(v) && ranges.get(v)![1] <= MOST_ITEMS) counts.add(v);
    }
    // What is below a size, and is drawn before it, would force it up.
    const later = above.filter(isSize).map((v) => all.indexOf(v));
    for (const v of below) {
      if (isSingle(v) && later.some((at) => at > all.indexOf(v))) counts.add(v);
    }
  }
  const sizes = [
    ...all.flatMap(({ loops, spelling }) => [...loops, ...spelling ? [spelling] : []]).map((
      { count },
    ) => count),
    ...tests.filter(({ op, args }) => op === "=" && args[0].op === "length"),
  ];
  const exponents = sizes.flatMap(partsOf).flatMap(({ op, args }) =>
    op === "^" ? variablesOf(args[1]) : []
  );

  // If no limit on the total was understood, the most cases of the greatest size are far too much.
  const cases = recordsIn(root),
    inCases = cases?.scopes.flatMap(({ variables }) => variables) ?? [];
  const tooMany = inCases.some((v) =>
    isSize(v) && Number(ranges.get(v)![1]) * Number(rangeOf(cases!.count, ranges)[1]) > MOST_VALUES
  );

  return (variable) => {
    if (plan.shares.has(variable) && variable.type === "int") {
      return ["parts", plan.shares.get(variable)];
    }
    if (cases?.count.op === "var" && cases.count.variable === variable && tooMany) return ["parts"];
    if (variable.type === "bigint" || variable.type === "float") return ["between"];
    if (exponents.includes(variable)) return ["exponent"];
    const isParent = variable.loops.length === 1 &&
      plan.duties.get(variable)!.each.some(({ expr: { op, args: [a, b] } }) =>
        /^[≤<]$/.test(op) && a.op === "var" && referencesIn(b).length === 0 &&
        indicesIn(b).length === 1
      );
    return [isSize(variable) ? "count" : isParent ? "parent" : "between"];
  };
}
