// The code that draws one value of a variable.

import type { Syntax } from "../code/syntax.ts";
import { boundsOn, neverAbove, rangeOf, type Ranges } from "../math/bounds.ts";
import { element, type Expr, ifClear, keyOf, make, operandsOf } from "../math/expr.ts";
import { casesOf } from "./cases.ts";
import { called, type Drawing, fail, type ValueCode } from "./context.ts";
import { inBounds } from "./in_bounds.ts";
import type { Duty } from "./plan.ts";

/** The code that draws a value that keeps `duties`. */
export function valueCode(drawing: Drawing, duties: readonly Duty[]): ValueCode {
  const { variable, syntax, model: { ranges } } = drawing, own = keyOf(element(variable));
  const cases = casesOf(duties, own, ranges);
  if (cases.length > 1) {
    const codes = cases.map(({ duties }) => valueCode(drawing, duties).code);
    const guarded = cases.map(({ guard }, i) =>
      `${guard ? `${syntax.code(guard, false, 1)} ? ` : ""}${codes[i]}`
    );
    return { code: new Set(codes).size === 1 ? codes[0] : guarded.join(" : ") };
  }

  const open = [...cases[0].duties];
  const choice = picked(drawing, open), drawn = choice ?? inBounds(drawing, open);
  // The only value that a statement allows keeps its other conditions too.
  if (choice && !choice.code.startsWith("draw.")) return choice;

  const name = syntax.spare("x", "value");
  syntax.locals.set(own, name);
  const tests = open.flatMap(({ expr, source }) => {
    if (!source || alwaysHolds(expr, ranges) && drawn.call?.method !== "pick") return [];
    return ifClear(() => testCode(expr, syntax, open.length > 1)) ??
      fail(source);
  });
  syntax.locals.delete(own);
  return tests.length === 0
    ? drawn
    : { code: `draw.until(() => ${drawn.code}, (${name}) => ${tests.join(" && ")})` };
}

/** The code of a condition, which may be a pledge about a word, alone or `amongOthers`. */
export function testCode(test: Expr, syntax: Syntax, amongOthers = false): string {
  if (test.op !== "alphabet") return syntax.code(test, false, amongOthers ? 2 : 0);
  return `[...${syntax.code(test.args[0])}].every((c) => ${syntax.code(test.args[1])}.includes(c))`;
}

function alwaysHolds({ op, args: [a, b] }: Expr, ranges: Ranges): boolean {
  return op === "≤" && neverAbove(a, b, ranges) ||
    op === "<" && rangeOf(make("-", a, b), ranges)[1] < 0;
}

// A value that is one of a few constants, or in one of a few ranges.
function picked(drawing: Drawing, open: Duty[]): ValueCode | undefined {
  const { variable, syntax, model: { ranges } } = drawing, own = element(variable);
  const isOption = ({ op, args: [a, b] }: Expr): boolean =>
    op === "=" && keyOf(a) === keyOf(own) && b.op === "const";
  const isRange = (test: Expr): boolean =>
    operandsOf("and", test).every((part) => boundsOn(own, part, ranges));
  const at = open.findIndex(({ expr }) => {
    const options = operandsOf("or", expr);
    return options.every(isOption) && (options.length > 1 || variable.type === "word") ||
      options.length === 2 && variable.type !== "word" && options.every(isRange);
  });
  if (at < 0) return;
  const [{ expr, source }] = open.splice(at, 1), options = operandsOf("or", expr);
  if (!options.every(isOption)) {
    const [a, b] = options.map((option) =>
      valueCode(
        drawing,
        operandsOf("and", option).map((expr) => ({ expr, source })),
      ).code
    );
    return { code: `draw.pick([true, false]) ? ${a} : ${b}` };
  }
  const codes = options.map(({ args }) => syntax.code(args[1], variable.type === "bigint"));
  return codes.length === 1 ? { code: codes[0] } : called("pick", `[${codes.join(", ")}]`);
}
