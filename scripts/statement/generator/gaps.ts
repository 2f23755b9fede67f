// What a generator needs and the constraints do not give is taken from the samples.

import { valueOfToken } from "../constraints/check.ts";
import type { Fact } from "../constraints/facts.ts";
import { isFinite, rangesOf } from "../constraints/ranges.ts";
import { tokensOf } from "../constraints/types.ts";
import { scopesIn, variablesIn } from "../layout/layout.ts";
import type { Amount } from "../math/arithmetic.ts";
import { boundsOn, digitsOf, hull, quantityOf } from "../math/bounds.ts";
import { element, type Expr, make, operandsOf, type Variable } from "../math/expr.ts";
import { type Constraint, factsIn, type Model } from "../model.ts";
import { countsIn } from "./plan.ts";

const MOST_DIGITS = 9;

/** `model` with a bound, an alphabet and a number of digits wherever it lacks one, and a note of each guess. */
export function withoutGaps(model: Model): Model {
  const stated = factsIn(model), hints: Fact[] = [], guesses: Constraint[] = [];
  let { ranges } = model;
  for (const [scope] of scopesIn(model.root)) {
    for (const variable of scope.variables) {
      const tokens = tokensOf(variable, model.samples), own = element(variable);
      const has = (op: string): boolean => stated.some(({ expr }) => says(expr, op, variable));
      const add = (expr: Expr, what?: string): void => {
        hints.push({ scope, expr });
        if (what) {
          guesses.push({
            quote: `The ${what} of ${variable.letter}, which are taken from the samples`,
          });
        }
      };
      if (tokens.length === 0) continue;
      if (variable.type === "word" && !has("alphabet") && !has("=")) {
        add(make("alphabet", own, [...new Set(tokens.join(""))].sort().join("")), "characters");
      }
      if (variable.type === "float") {
        const digits = tokens.reduce(
          (most, token) => Math.max(most, token.split(".")[1]?.length ?? 0),
          1,
        );
        add(make("decimals", own, Math.min(digits, MOST_DIGITS)));
      }
      const range = ranges.get(variable)!;
      const upper = stated.flatMap(({ expr }) => boundsOn(own, expr, ranges) ?? []).filter((
        { low },
      ) => !low);
      if (
        isFinite(range) || variable.type === "bigint" && upper.some(({ expr }) => digitsOf(expr))
      ) continue;
      // How many cases there are is often left to the limit on their total.
      const total = stated.find(({ expr: { op, args: [a, b] } }) =>
        op === "≤" && a.op === "sum" && b.op === "const"
      );
      if (total && countsIn(model.root).has(variable) && range[0] >= 0) {
        add(make("≤", own, total.expr.args[1]));
      } else {
        const seen = hull(
          tokens.map((token) =>
            variable.type === "word"
              ? BigInt(token.length)
              : valueOfToken(token, variable) as Amount
          ),
        );
        const ends = [
          make("≤", seen[0], quantityOf(variable)),
          make("≤", quantityOf(variable), seen[1]),
        ];
        ends.filter((_, i) => !isFinite([range[i], range[i]])).forEach((expr, i) =>
          add(expr, i ? undefined : "bounds")
        );
      }
      ranges = rangesOf(variablesIn(model.root), [...stated, ...hints]);
    }
  }
  return {
    ...model,
    ranges,
    hints: [...model.hints, ...hints],
    constraints: [...model.constraints, ...guesses],
  };
}

function says(expr: Expr, op: string, variable: Variable): boolean {
  const options = operandsOf("or", expr.op === "if" ? expr.args[1] : expr);
  return options.every((option) =>
    option.op === op && option.args[0].op === "var" && option.args[0].variable === variable &&
    option.args[1].op === "const"
  );
}
