// The code that draws all the values of one variable.

import { quoted } from "../code/snippets.ts";
import type { Syntax } from "../code/syntax.ts";
import {
  constant,
  element,
  type Expr,
  indicesIn,
  keyOf,
  make,
  referencesIn,
  rewrite,
  valueOf,
  type Variable,
} from "../math/expr.ts";
import { type Context, fail, mentions, taken } from "./context.ts";
import type { Duty } from "./plan.ts";
import { valueCode } from "./values.ts";

/** The code that draws `variable`. The duties on the whole of it that this keeps leave `open`. */
export function variableCode(variable: Variable, open: Duty[], context: Context): string[] {
  const { syntax, plan } = context,
    name = syntax.name(variable),
    { loops } = variable,
    depth = loops.length - 1;
  const marked = open.find(({ expr }) => expr.op === "occurs");
  const [marks, duties] = withMarks(variable, open, plan.duties.get(variable)!.each, syntax);
  if (depth < 0) {
    return [`const ${name} = ${valueCode({ ...context, variable, marks }, duties).code};`];
  }

  const fixes = fixesOf(variable, open, duties, syntax), isEven = !dependsOnPlace(variable, duties);
  const options = optionsOf(variable, open, isEven, syntax),
    end = options ? `, { ${options} })` : ")";
  const { code, call } = valueCode({ ...context, variable }, duties);
  const each = (depth: number, code: string): string => {
    const index = syntax.index(depth),
      parameters = mentions(code, name) ? `${index}, ${name}` : mentions(code, index) ? index : "";
    return `draw.array(${syntax.code(loops[depth].count)}, (${parameters}) => ${code}`;
  };

  const args = isEven && call ? [syntax.code(loops[depth].count), ...call.args] : [];
  // Words of one fixed length are a grid.
  const isGrid = isEven && call?.method === "word" && !options &&
    !/^(draw\.|1$)/.test(call.args[0]);
  if (marks && !isGrid) fail(marked!.source!);
  let all = isGrid
    ? `draw.grid(${[...args, ...marks ? [marks] : []].join(", ")})`
    : (isEven && call?.method === "between" ? `draw.list(${args.join(", ")}` : each(depth, code)) +
      end;
  for (let outer = depth - 1; outer >= 0; outer--) all = `${each(outer, all)})`;
  if (taken(open, /^symmetric$/).length > 0) fixes.push(`draw.mirror(${name});`);
  return [`const ${name} = ${all};`, ...fixes];
}

function dependsOnPlace(variable: Variable, duties: readonly Duty[]): boolean {
  const own = keyOf(element(variable)), index = `#${variable.loops.length - 1}`;
  return duties.some(({ expr }) =>
    indicesIn(rewrite(expr, (part) => keyOf(part) === own ? constant(0) : undefined)).includes(
      index,
    )
  );
}

// Sorting moves the values, so it suits only those whose conditions are the same in every place.
function optionsOf(variable: Variable, open: Duty[], isEven: boolean, syntax: Syntax): string {
  const isFlat = variable.loops.length === 1;
  const [order] = isEven && variable.type !== "float" ? taken(open, /scending$/) : [];
  const distinct = taken(
    open,
    isFlat ? /^distinct$/ : /^distinctInRow$/,
    ({ args }) => args.length === 1,
  );
  const others = taken(
    open,
    /^apart$/,
    (expr) =>
      isFlat &&
      referencesIn(expr).every((use) =>
        use.args.length === 1 && use.variable.type === variable.type
      ),
  )
    .flatMap(referencesIn).filter((use) => use.variable !== variable).map((use) =>
      syntax.name(use.variable)
    );
  return [
    (distinct.length > 0 || valueOf(order?.args[1]) === 1n) && "distinct: true",
    order && `sorted: "${order.op}"`,
    others.length > 0 &&
    `except: ${others.length > 1 ? `[...${others.join(", ...")}]` : others[0]}`,
  ].filter(Boolean).join(", ");
}

/**
 * Assignments for the values that are fixed, such as `A_1 = 0`, which leave `duties`. They cannot
 * upset an order, where they fix an end at the bound that all values have; any other pledge they can.
 */
function fixesOf(
  variable: Variable,
  open: readonly Duty[],
  duties: Duty[],
  syntax: Syntax,
): string[] {
  const own = keyOf(element(variable));
  const isPin = ({ op, args: [place, claim] }: Expr): boolean =>
    op === "if" && place.op === "=" && keyOf(place.args[0]) === "#0" && claim.op === "=" &&
    claim.args.some((arg) => keyOf(arg) === own) && claim.args.some((arg) =>
      indicesIn(arg).length === 0
    );
  const isFree = variable.loops.length === 1 &&
    open.every(({ expr }) => expr.op.endsWith("scending")) &&
    !dependsOnPlace(variable, duties.filter(({ expr }) => !isPin(expr)));
  return taken(duties, /^if$/, (expr) => isFree && isPin(expr)).map(({ args: [place, claim] }) => {
    const value = syntax.code(
      claim.args.find((arg) => keyOf(arg) !== own)!,
      variable.type === "bigint",
    );
    return `${syntax.name(variable)}[${syntax.code(place.args[1])}] = ${value};`;
  });
}

/** The code of the characters that must occur, and `duties` without those that may not occur more. */
function withMarks(
  variable: Variable,
  open: Duty[],
  duties: readonly Duty[],
  syntax: Syntax,
): [string | undefined, Duty[]] {
  const suits = variable.type === "word" && variable.loops.length < 2;
  const all = taken(open, /^occurs$/, ({ args }) => suits && `${valueOf(args[1])}`.length === 1)
    .map(({ args }) => args);
  const few = all.filter(([, , times]) => Number(valueOf(times)) < 50);
  const text = few.map(([, mark, times]) => `${valueOf(mark)}`.repeat(Number(valueOf(times)))).join(
    "",
  );
  const repeats = all.filter((each) => !few.includes(each)).map(([, mark, times]) =>
    `${syntax.code(mark)}.repeat(${syntax.code(times)})`
  );
  const counted = all.filter(([, , , most]) => most).map(([, mark]) => valueOf(mark));
  return [
    [...text ? [quoted(text)] : [], ...repeats].join(" + ") || undefined,
    duties.map(({ expr, source }) => {
      const rest = expr.op === "alphabet" &&
        [...`${valueOf(expr.args[1])}`].filter((c) => !counted.includes(c)).join("");
      return { expr: rest ? make("alphabet", expr.args[0], rest) : expr, source };
    }),
  ];
}
