// The statements that draw the variables of one scope.

import type { Syntax } from "../code/syntax.ts";
import type { Scope } from "../layout/layout.ts";
import { ofElement } from "../math/elements.ts";
import { type Expr, ifClear, indicesIn, referencesIn, type Variable } from "../math/expr.ts";
import { graphCode, rowsCode } from "./columns.ts";
import { type Context, fail } from "./context.ts";
import { variableCode } from "./lists.ts";
import type { Plan } from "./plan.ts";
import { testCode } from "./values.ts";

/** The code that draws each variable of `scope`, and checks what cannot be had by construction. */
export function drawStatements(scope: Scope, context: Context): string[] {
  const { plan, syntax } = context,
    order = [...plan.duties.keys()].filter((v) => scope.variables.includes(v));
  const done = new Set<Variable>();
  return order.flatMap((variable) => {
    if (done.has(variable)) return [];
    const group = groupOf(variable, order, plan),
      open = group.flatMap((member) => plan.duties.get(member)!.whole);
    group.forEach((member) => done.add(member));
    const lines = group.length === 1
      ? variableCode(variable, open, context)
      : graphCode(group, open, context) ?? rowsCode(group, open, context);
    return [
      ...lines,
      ...open.map(({ expr, source }) =>
        `draw.require(${ifClear(() => checkCode(expr, syntax)) ?? fail(source!)});`
      ),
    ];
  });
}

/** The columns that are drawn together with `first`, because a pledge ties their rows. */
function groupOf(first: Variable, order: readonly Variable[], { duties }: Plan): Variable[] {
  const ties = [...duties.values()].flatMap(({ whole }) => whole).filter(({ expr }) =>
    /^(distinct|distinctSets|connected)$/.test(expr.op)
  )
    .map(({ expr }) =>
      expr.args.flatMap((arg) => arg.op === "var" && arg.args.length === 1 ? arg.variable : [])
    );
  const tie = ties.find((tie) =>
    tie.length > 1 && tie.includes(first) && tie.every(({ loops }) => loops[0] === first.loops[0])
  );
  const start = order.indexOf(first),
    end = Math.max(start, ...tie?.map((member) => order.indexOf(member)) ?? []);
  return tie?.every((member) => order.indexOf(member) >= start)
    ? order.slice(start, end + 1)
    : [first];
}

// What is left is checked afterwards, if it is one condition and not one for every index.
function checkCode(test: Expr, syntax: Syntax): string | undefined {
  if (test.op !== "some") return indicesIn(test).length === 0 ? testCode(test, syntax) : undefined;
  const list = referencesIn(test).find(({ args }) => args.length === 1)?.variable,
    each = list && ofElement(test.args[0], list);
  return each && `${syntax.name(list)}.some((_, ${syntax.index(0)}) => ${syntax.code(each)})`;
}
