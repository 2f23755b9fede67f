// The code that draws one value of a variable.

import { excess, simplify } from "../math/arithmetic.ts";
import {
  type Bound,
  boundsOn,
  digitsOf,
  neverAbove,
  quantityOf,
  rangeOf,
  type Ranges,
} from "../math/bounds.ts";
import {
  constant,
  element,
  type Expr,
  ifClear,
  keyOf,
  make,
  operandsOf,
  partsOf,
  Unclear,
  valueOf,
  type Variable,
} from "../math/expr.ts";
import { casesOf } from "./cases.ts";
import { type Context, fail, take } from "./context.ts";
import type { Duty } from "./plan.ts";
import { quoted } from "../code/snippets.ts";
import type { Syntax } from "../code/syntax.ts";
import { tightest } from "./tightest.ts";

/** A variable to draw, and the code of the characters that it must have if it is a word. */
export interface Drawing extends Context {
  readonly variable: Variable;
  readonly marks?: string;
}

/** Code for a value. If it is one plain call, its parts let a list be drawn in one call too. */
export interface ValueCode {
  readonly code: string;
  readonly call?: { readonly method: string; readonly args: readonly string[] };
}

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

function called(method: string, ...args: string[]): ValueCode {
  return { code: `draw.${method}(${args.join(", ")})`, call: { method, args } };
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

function inBounds(drawing: Drawing, open: Duty[]): ValueCode {
  const { variable, syntax, model: { ranges } } = drawing,
    [method, extra] = drawing.methodOf(variable),
    own = element(variable);
  const isOwn = (expr: Expr): boolean => keyOf(expr) === keyOf(own),
    wide = variable.type === "bigint";
  const canWrite = ({ low, expr }: Bound): boolean =>
    // A quotient of bigints is rounded down, which is the wrong way for a lower bound.
    !(low && syntax.isWide(expr) && partsOf(expr).some(({ op }) => op === "/")) &&
    ifClear(() => syntax.code(expr, syntax.isWide(expr))) !== undefined;
  const source = open.findLast(({ source }) => source)?.source;
  const bounds = take(open, (expr) => {
    const bounds = boundsOn(quantityOf(variable), expr, ranges);
    return bounds?.every(canWrite) && bounds;
  }).flat();
  const [lows, highs] = tightest(bounds, variable, ranges),
    digits = highs.length === 1 && digitsOf(highs[0]);
  if (digits && lows.every((low) => neverAbove(low, constant(1), ranges))) {
    return called("digits", `${digits}`);
  }
  if (lows.length === 0 || highs.length === 0) {
    throw new Unclear(`it found no bounds for ${variable.letter}`);
  }
  // An empty range would only begin the input again, and so quietly keep a whole case out of it.
  const isEmpty = lows.some((low) => highs.some((high) => excess(low, high)! > 0));
  if (isEmpty && source) fail(source);
  const [step] = variable.type !== "int"
    ? []
    : take(open, ({ op, args: [a, b] }) =>
      op === "=" && a.op === "%" && isOwn(a.args[0]) && valueOf(b) === 0n &&
      Number(valueOf(a.args[1])) > 2 && a.args[1]);
  const ends = ([["max", lows], ["min", highs]] as const).map(([op, all]) => {
    const end = all.length > 1 ? make(op, ...all) : all[0];
    return step ? simplify(make("/", end, step)) : end;
  });
  // A number's bounds are numbers, even where they are worked out from bigints.
  const [low, high] = ends.map((end, i) => {
    const isWide = wide
      ? syntax.isWide(end) || i === 1 && !partsOf(end).some(({ op }) => op === "/")
      : partsOf(end).some((part) => part.op === "var" && part.variable.type === "bigint");
    const code = syntax.code(end, isWide);
    return isWide === wide || wide && i === 0
      ? code
      : wide
      ? `BigInt(Math.floor(${code}))`
      : `Number(${code})`;
  });
  const isFixed = !step && excess(ends[0], ends[1]) === 0 &&
    !partsOf(ends[0]).some(({ op }) => op === "/");
  const drawn = isFixed
    ? { code: high }
    : called(method, low, high, ...extra && extra > 1 ? [`${extra}`] : []);

  if (variable.type === "float") {
    const places = take(open, ({ op, args }) => op === "decimals" && args[1]).map((each) =>
      Number(valueOf(each))
    );
    if (!(places[0] < 16)) throw new Unclear(`it found no number of digits for ${variable.letter}`);
    return called("decimal", low, high, `${places[0]}`);
  }
  if (variable.type !== "word") {
    return step ? { code: `${syntax.code(step)} * ${drawn.code}` } : drawn;
  }
  const alphabets = take(
    open,
    ({ op, args }) => op === "alphabet" && isOwn(args[0]) && `${valueOf(args[1])}`,
  );
  const alphabet = [...alphabets[0] ?? ""].filter((c) => alphabets.every((all) => all.includes(c)))
    .join("");
  if (!alphabet) throw new Unclear(`it found no characters for ${variable.letter}`);
  return called("word", drawn.code, quoted(alphabet), ...drawing.marks ? [drawing.marks] : []);
}
