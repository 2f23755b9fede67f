// The call that draws a number, or a word's length, between its bounds.

import { quoted } from "../code/snippets.ts";
import { excess, simplify } from "../math/arithmetic.ts";
import { type Bound, boundsOn, digitsOf, neverAbove, quantityOf } from "../math/bounds.ts";
import {
  constant,
  element,
  type Expr,
  ifClear,
  keyOf,
  make,
  partsOf,
  referencesIn,
  Unclear,
  valueOf,
} from "../math/expr.ts";
import { called, type Drawing, fail, take, type ValueCode } from "./context.ts";
import type { Duty } from "./plan.ts";
import { tightest } from "./tightest.ts";

/** The code that draws a value within its bounds. The duties that it keeps leave `open`. */
export function inBounds(drawing: Drawing, open: Duty[]): ValueCode {
  const { variable, syntax, model: { ranges } } = drawing, own = keyOf(element(variable));
  const [lows, highs] = boundsIn(drawing, open), digits = highs.length === 1 && digitsOf(highs[0]);
  if (digits && lows.every((low) => neverAbove(low, constant(1), ranges))) {
    return called("digits", `${digits}`);
  }

  // A multiple of 100 is 100 times a value, where an even one is simply drawn again.
  const [step] = take(
    open,
    ({ op, args: [a, b] }) =>
      variable.type === "int" && op === "=" && a.op === "%" && keyOf(a.args[0]) === own &&
      valueOf(b) === 0n && Number(valueOf(a.args[1])) > 2 && a.args[1],
  );
  const [least, most] = ([["max", lows], ["min", highs]] as const).map(([op, all]) => {
    const end = all.length > 1 ? make(op, ...all) : all[0];
    return step ? simplify(make("/", end, step)) : end;
  });
  const low = endCode(least, true, drawing), high = endCode(most, false, drawing);
  const pledged = (op: string): string[] =>
    take(
      open,
      ({ op: found, args }) => found === op && keyOf(args[0]) === own && `${valueOf(args[1])}`,
    );

  if (variable.type === "float") {
    const [places] = pledged("decimals");
    if (Number(places) < 16) return called("decimal", low, high, places);
    throw new Unclear(`it found no number of digits for ${variable.letter}`);
  }
  const [method, extra = 1] = drawing.methodOf(variable);
  const isFixed = !step && excess(least, most) === 0 && !hasQuotient(least);
  const drawn = isFixed
    ? { code: high }
    : called(method, low, high, ...extra > 1 ? [`${extra}`] : []);
  if (variable.type !== "word") {
    return step ? { code: `${syntax.code(step)} * ${drawn.code}` } : drawn;
  }

  const alphabets = pledged("alphabet");
  const alphabet = [...alphabets[0] ?? ""].filter((c) => alphabets.every((all) => all.includes(c)));
  if (alphabet.length === 0) throw new Unclear(`it found no characters for ${variable.letter}`);
  return called(
    "word",
    drawn.code,
    quoted(alphabet.join("")),
    ...drawing.marks ? [drawing.marks] : [],
  );
}

function boundsIn(
  { variable, syntax, model: { ranges } }: Drawing,
  open: Duty[],
): [Expr[], Expr[]] {
  // A quotient of bigints is rounded down, which is the wrong way for a lower bound.
  const canWrite = ({ low, expr }: Bound): boolean =>
    !(low && syntax.isWide(expr) && hasQuotient(expr)) &&
    ifClear(() => syntax.code(expr, syntax.isWide(expr))) !== undefined;
  const source = open.findLast(({ source }) => source)?.source;
  const bounds = take(open, (expr) => {
    const bounds = boundsOn(quantityOf(variable), expr, ranges);
    return bounds?.every(canWrite) && bounds;
  });
  const [lows, highs] = tightest(bounds.flat(), variable, ranges);
  if (lows.length === 0 || highs.length === 0) {
    throw new Unclear(`it found no bounds for ${variable.letter}`);
  }
  // An empty range would only begin the input again, and so quietly keep a whole case out of it.
  if (source && lows.some((low) => highs.some((high) => excess(low, high)! > 0))) fail(source);
  return [lows, highs];
}

// `Draw` gives a bigint if either end is one. So a number's ends are numbers, and a bigint's upper
// end is a bigint, whatever they are worked out from.
function endCode(end: Expr, isLow: boolean, { variable, syntax }: Drawing): string {
  if (variable.type !== "bigint") {
    const hasBigint = referencesIn(end).some((use) => use.variable.type === "bigint");
    return hasBigint ? `Number(${syntax.code(end, true)})` : syntax.code(end);
  }
  if (syntax.isWide(end) || !isLow && !hasQuotient(end)) return syntax.code(end, true);
  return isLow ? syntax.code(end) : `BigInt(Math.floor(${syntax.code(end)}))`;
}

function hasQuotient(expr: Expr): boolean {
  return partsOf(expr).some(({ op }) => op === "/");
}
