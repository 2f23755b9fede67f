import { calculate } from "../math/arithmetic.ts";
import {
  ANYTHING,
  boundsOn,
  hull,
  quantityOf,
  type Range,
  rangeOf,
  type Ranges,
} from "../math/bounds.ts";
import {
  type Expr,
  indicesIn,
  keyOf,
  make,
  referencesIn,
  valueOf,
  type Variable,
} from "../math/expr.ts";
import type { Fact } from "./facts.ts";

/** How many variables a bound may pass through, as in `1 ≤ a ≤ b ≤ c ≤ N ≤ 100`. */
const ROUNDS = 9;
const PATIENCE = 6;

/** How small and how large `facts` let each of `variables` be. */
export function rangesOf(variables: readonly Variable[], facts: readonly Fact[]): Ranges {
  const ranges = new Map(
    variables.map((v): [Variable, Range] => [v, v.type === "word" ? [1n, Infinity] : ANYTHING]),
  );
  const tests = variables.map((variable) => testsByCase(variable, facts));
  for (let round = 0, changed = true; changed && round < ROUNDS; round++) {
    changed = round <= PATIENCE && ![...ranges.values()].every(isFinite);
    variables.forEach((variable, i) => {
      const before = ranges.get(variable)!,
        allowed = (all: Expr[]): Range => allowedBy(make("and", ...all), variable, ranges);
      let range = meet([before, allowed(tests[i].get("") ?? [])]);
      // Where nothing else gives a bound, the cases are taken to cover all the values between them.
      // Those that give no bound count too at first, since they may be waiting for another variable.
      if (round > 1 && !isFinite(range)) {
        const cases = [...tests[i]].filter(([key]) => key).map(([, all]) =>
          meet([range, allowed(all)])
        )
          .filter((range) => round < PATIENCE || isFinite(range));
        if (cases.length > 0) range = hull(cases.flat());
      }
      if (variable.type !== "float") {
        range = [whole(range[0], Math.ceil), whole(range[1], Math.floor)];
      }
      changed ||= `${range}` !== `${before}`;
      ranges.set(variable, range);
    });
  }
  return ranges;
}

/** The tests on `variable`, by when they apply: always (""), under a premise, or at one place. */
function testsByCase(variable: Variable, facts: readonly Fact[]): Map<string, Expr[]> {
  const cases = new Map<string, Expr[]>();
  for (const { expr } of facts) {
    const [premise, test] = expr.op === "if" ? expr.args : [undefined, expr];
    const use = referencesIn(test).find((use) => use.variable === variable);
    if (!use) continue;
    const isEach = new Set(use.args.flatMap(indicesIn)).size >= use.args.length;
    const key = premise ? keyOf(premise) : isEach ? "" : keyOf(use);
    cases.set(key, [...cases.get(key) ?? [], test]);
  }
  return cases;
}

/** Whether `range` has two ends. */
export function isFinite(range: Range): boolean {
  return range.every((end) => Number.isFinite(Number(end)));
}

function allowedBy(test: Expr, variable: Variable, ranges: Ranges): Range {
  const each = (): Range[] => test.args.map((arg) => allowedBy(arg, variable, ranges));
  if (test.op === "and") return meet(each());
  if (test.op === "or") return hull(each().flat());
  const [use, ...more] = referencesIn(test).filter((use) => use.variable === variable);
  if (!use || more.length > 0) return ANYTHING;
  const word = test.op === "=" && test.args[0] === use && valueOf(test.args[1]);
  if (typeof word === "string") return [word.length, word.length];
  // No term of a sum is above the sum, if none is negative.
  const [a] = test.args, ofTerm = a?.op === "sum" && rangeOf(a.args[0], ranges)[0] >= 0;
  const bounds = boundsOn(
    quantityOf(variable, use),
    ofTerm ? make("≤", a.args[0], test.args[1]) : test,
    ranges,
  ) ?? [];
  return meet(bounds.map(({ low, expr }): Range => {
    const [least, most] = rangeOf(expr, ranges);
    return low ? [least, Infinity] : [-Infinity, most];
  }));
}

function meet(ranges: readonly Range[]): Range {
  const all = [ANYTHING, ...ranges];
  return [
    calculate("max", all.map(([low]) => low))!,
    calculate("min", all.map(([, high]) => high))!,
  ];
}

function whole(end: bigint | number, round: (x: number) => number): bigint | number {
  return typeof end === "number" && Number.isFinite(end) ? BigInt(round(end)) : end;
}
