// Splits the conditions on a value by their premises: "if t_i = 1, then …".

import { rangeOf, type Ranges } from "../math/bounds.ts";
import { type Expr, keyOf, operandsOf, partsOf, valueOf } from "../math/expr.ts";
import type { Duty } from "./plan.ts";

/** What to keep if `guard` is the first that holds. The last case has none. */
export interface Case {
  readonly guard?: Expr;
  readonly duties: readonly Duty[];
}

const MOST_CASES = 4;

/** The cases of `duties`, by those premises that do not depend on the value whose key is `own`. */
export function casesOf(duties: readonly Duty[], own: string, ranges: Ranges): Case[] {
  const isGuarded = ({ expr }: Duty): boolean =>
    expr.op === "if" && !partsOf(expr.args[0]).some((part) => keyOf(part) === own);
  const groups = [
    ...Map.groupBy(duties.filter(isGuarded), ({ expr }) => keyOf(expr.args[0])).values(),
  ];
  const guards = groups.map(([{ expr }]) => expr.args[0]),
    always = duties.filter((duty) => !isGuarded(duty));
  const areApart = guards.every((a, i) => guards.slice(0, i).every((b) => exclusive(a, b)));
  if (groups.length === 0 || groups.length > MOST_CASES || !areApart) return [{ duties }];
  const cases = groups.map((group, i) => ({
    guard: guards[i],
    duties: [...always, ...group.map(({ expr, source }) => ({ expr: expr.args[1], source }))],
  }));
  return exhaustive(guards, ranges)
    ? cases.with(-1, { ...cases.at(-1)!, guard: undefined! })
    : [...cases, { duties: always }];
}

/** The term that `guard` tests, and the values for which it holds, if it is such a test. */
function choiceOf(guard: Expr): [Expr, string[]] | undefined {
  const options = operandsOf("or", guard), [term] = options[0].args;
  const isPlain = options.every(({ op, args: [a, b] }) =>
    op === "=" && keyOf(a) === keyOf(term) && valueOf(b) !== undefined
  );
  return isPlain ? [term, options.map(({ args }) => keyOf(args[1]))] : undefined;
}

function opposite(a: Expr, b: Expr): boolean {
  return `${[a.op, b.op].sort()}` === "=,≠" &&
    `${a.args.map(keyOf).sort()}` === `${b.args.map(keyOf).sort()}`;
}

function exclusive(a: Expr, b: Expr): boolean {
  const [x, y] = [a, b].map(choiceOf);
  return opposite(a, b) ||
    !!x && !!y && keyOf(x[0]) === keyOf(y[0]) && !x[1].some((value) => y[1].includes(value));
}

function exhaustive(guards: readonly Expr[], ranges: Ranges): boolean {
  if (guards.length === 2 && opposite(guards[0], guards[1])) return true;
  const choices = guards.map(choiceOf),
    [low, high] = choices[0] ? rangeOf(choices[0][0], ranges) : [];
  const values = choices.flatMap((choice) => choice?.[1] ?? []).map(Number);
  return values.length === Number(high) - Number(low) + 1 &&
    values.every((value) => low! <= value && value <= high!);
}
