// The code for columns that are drawn together: the edges of a graph, or rows that must differ.

import { indented } from "../code/snippets.ts";
import type { Edges } from "../constraints/graphs.ts";
import { excess, plus } from "../math/arithmetic.ts";
import { boundsOn, neverAbove } from "../math/bounds.ts";
import { constant, element, type Expr, keyOf, make, type Variable } from "../math/expr.ts";
import type { Model } from "../model.ts";
import { type Context, fail, mentions, taken } from "./context.ts";
import type { Duty } from "./plan.ts";
import { valueCode } from "./values.ts";

/** The code that draws `group` as a graph, if it is one. The duties that it keeps leave `open`. */
export function graphCode(
  group: readonly Variable[],
  open: Duty[],
  { model, plan, syntax }: Context,
): string[] | undefined {
  const edges = model.pairs.find(({ from, to }) =>
    group.length === 2 && from === group[0] && to === group[1]
  );
  if (!edges) return;
  const { from, to, vertices, base } = edges,
    has = (op: string): boolean => open.some(({ expr }) => expr.op === op && expr.args.length > 1);
  const each = group.flatMap((end) => plan.duties.get(end)!.each).filter(({ source }) => source);
  const relations = each.map(({ expr }) => relationOf(expr, edges, model));
  const stray = each[relations.indexOf(undefined)];
  if (has("connected") && stray) fail(stray.source!);
  if (
    !has("connected") && (stray || !relations.includes("ordered") && !relations.includes("unlike"))
  ) return;

  const m = from.loops[0].count,
    isTree = has("connected") && excess(vertices, m) === 1,
    ordered = relations.includes("ordered") || relations.includes("sorted");
  const options = Object.entries({
    connected: !isTree && has("connected"),
    ordered,
    directed: !isTree && !ordered && has("distinct") && !has("distinctSets"),
    repeats: !isTree && !has("distinct") && !has("distinctSets"),
  }).flatMap(([name, isSet]) => isSet ? `${name}: true` : []).concat(base ? [] : "base: 0");
  taken(
    open,
    /^(connected|distinct|distinctSets)$/,
    ({ args }) =>
      `${args.slice(0, 2).map(keyOf).sort()}` === `${[from, to].map(element).map(keyOf).sort()}`,
  );
  const args = [
    syntax.code(vertices),
    ...isTree ? [] : [syntax.code(m)],
    ...options.length > 0 ? [`{ ${options.join(", ")} }`] : [],
  ];
  return [
    `const [${group.map((end) => syntax.name(end)).join(", ")}] = draw.${
      isTree ? "tree" : "graph"
    }(${args.join(", ")});`,
  ];
}

/** How a graph without loops can keep `test` on the ends of its edges, if it can. */
function relationOf(
  test: Expr,
  { from, to, vertices, base }: Edges,
  { ranges }: Model,
): string | undefined {
  const ends = [from, to].map(element),
    sides = `${test.args.map((arg) => ends.findIndex((end) => keyOf(end) === keyOf(arg)))}`;
  if (test.op === "≠" && (sides === "0,1" || sides === "1,0")) return "unlike";
  if (sides === "0,1") return test.op === "<" ? "ordered" : test.op === "≤" ? "sorted" : undefined;
  const bounds = ends.flatMap((end) => boundsOn(end, test, ranges) ?? []);
  const isWider = bounds.every(({ low, expr }) =>
    low
      ? neverAbove(expr, constant(base), ranges)
      : neverAbove(plus(vertices, base - 1), expr, ranges)
  );
  return bounds.length > 0 && isWider ? "bound" : undefined;
}

/** The code that draws `group` as rows that differ. The duties that it keeps leave `open`. */
export function rowsCode(group: readonly Variable[], open: Duty[], context: Context): string[] {
  const { syntax, plan } = context, names = group.map((member) => syntax.name(member));
  const isOwn = ({ args }: Expr): boolean =>
    args.length > 1 && args.every((arg) => arg.op === "var" && group.includes(arg.variable));
  const source = open.find(({ expr }) => isOwn(expr))!.source!;
  // Rows that are distinct as sets are so if they are distinct and each is sorted.
  const [sets] = taken(open, /^distinctSets$/, (expr) => isOwn(expr) && expr.args.length === 2);
  const isOrdered = group.some((member) =>
    plan.duties.get(member)!.each.some(({ expr }) => /[<≤]/.test(expr.op) && isOwn(expr))
  );
  taken(open, /^distinct$/, (expr) => isOwn(expr) && expr.args.length === group.length);
  if (
    group.some(({ loops }) => loops.length !== 1 || loops[0] !== group[0].loops[0]) ||
    sets && group.length > 2
  ) fail(source);

  const draws = group.map((variable, i) => {
    const sorted = sets && !isOrdered && i === 1
      ? [{ expr: make("≤", element(group[0]), element(variable)), source }]
      : [];
    const { code } = valueCode({ ...context, variable }, [
      ...plan.duties.get(variable)!.each,
      ...sorted,
    ]);
    if (code.includes(`${names[i]}[`)) fail(source);
    syntax.locals.set(keyOf(element(variable)), names[i]);
    return code;
  });
  group.forEach((variable) => syntax.locals.delete(keyOf(element(variable))));
  const uses = (name: string): boolean => draws.some((code) => mentions(code, name));
  const head = `const [${names.join(", ")}] = draw.distinctRows(${
    syntax.code(group[0].loops[0].count)
  }, ${group.length}, (${uses(syntax.index(0)) ? syntax.index(0) : ""}) =>`;
  if (!names.some(uses)) return [`${head} [${draws.join(", ")}]);`];
  return [
    `${head} {`,
    ...indented([
      ...draws.map((code, i) => `const ${names[i]} = ${code};`),
      `return [${names.join(", ")}];`,
    ]),
    "});",
  ];
}
