// The start of a solver: its input read, in the kit's shortest calls.

import type { Answer } from "../answer.ts";
import { tokensOf } from "../constraints/types.ts";
import { type Item, recordsIn, type Scope, variablesIn, withoutLines } from "../layout/layout.ts";
import { type Expr, indicesIn, referencesIn, valueOf, type Variable } from "../math/expr.ts";
import { factsIn, type Model } from "../model.ts";
import { branches, indented, quoted, tagCode } from "./snippets.ts";
import { Syntax } from "./syntax.ts";

/** Lines of code, and the names that they need from the kit. */
export interface Code {
  readonly lines: readonly string[];
  readonly imports: readonly string[];
}

type Repeat = Extract<Item, { kind: "repeat" }>;

const TYPES = { int: "number", float: "number", bigint: "bigint", word: "string" };

/** The body of a `solve(input, out)` that reads all of its input, and then has `ending` or an answer. */
export function readingCode(model: Model, { modulus, words }: Answer = {}, ending?: string): Code {
  const syntax = new Syntax(model.root, model.ranges);
  const nameOf = (variable: Variable, depth: number): string =>
    syntax.name(variable) +
    Array.from({ length: depth }, (_, d) => `[${syntax.index(d)}]`).join("");
  const assign = (variables: readonly Variable[], depth: number, call: string): string => {
    const names = variables.map((variable) => nameOf(variable, depth)).join(", ");
    return `${depth ? "" : "const "}${variables.length > 1 ? `[${names}]` : names} = ${call};`;
  };

  const singles = (variables: readonly Variable[], depth: number): string[] =>
    variables.length > 1 && haveOneType(variables)
      ? [assign(variables, depth, `input.${variables[0].type}s(${variables.length})`)]
      : variables.map((variable) => assign([variable], depth, `input.${variable.type}()`));

  const columns = (variables: readonly Variable[], count: string, depth: number): string => {
    const [first, second, weight, ...more] = variables, width = gridWidth(first, model);
    const edges = model.edges.find(({ from, to }) => from === first && to === second);
    if (
      edges && more.length === 0 && (!weight || weight.type === "int" || weight.type === "bigint")
    ) {
      const options = [
        !edges.base && "base: 0",
        weight && `weighted: ${weight.type === "int" || '"bigint"'}`,
      ].filter(Boolean);
      const name = model.edges.length > 1
        ? syntax.spare(`edges${model.edges.indexOf(edges) + 1}`)
        : "edges";
      return `const ${name} = input.edges(${count}${
        options.length > 0 ? `, { ${options.join(", ")} }` : ""
      });`;
    }
    if (second) return assign(variables, depth, `input.columns(${count}, ${kindsOf(variables)})`);
    const grid = width && `${syntax.use("Grid")}.read(input, ${count}, ${syntax.code(width)})`;
    return assign(variables, depth, grid ?? `input.${first.type}s(${count})`);
  };

  const repeat = (item: Repeat, depth: number): string[] => {
    const body = withoutLines(item.body),
      count = syntax.code(item.loop.count),
      variables = variablesOf(body);
    if (body.every(({ kind }) => kind === "value")) return [columns(variables, count, depth)];
    const [row] = body;
    if (
      row.kind === "repeat" && variables.length === 1 && variables[0].loops.length === depth + 2 &&
      !indicesIn(row.loop.count).length
    ) {
      const kind = variables[0].type === "int" ? "" : `, "${variables[0].type}"`;
      return [
        assign(variables, depth, `input.rows(${count}, ${syntax.code(row.loop.count)}${kind})`),
      ];
    }
    return [
      ...variables.map((variable) =>
        depth
          ? assign([variable], depth, "[]")
          : `const ${syntax.name(variable)}: ${TYPES[variable.type]}${
            "[]".repeat(variable.loops.length)
          } = [];`
      ),
      syntax.loop(syntax.index(depth), item.loop.count),
      ...indented(read(item.body, depth + 1)),
      "}",
    ];
  };

  const read = (items: readonly Item[], depth: number): string[] =>
    items.flatMap((item, i) => {
      if (item.kind === "line") return read(item.body, depth);
      if (item.kind === "repeat") return repeat(item, depth);
      if (item.kind === "value") {
        const end = items.findIndex(({ kind }, j) => j > i && kind !== "value");
        return items[i - 1]?.kind === "value"
          ? []
          : singles(variablesOf(items.slice(i, end < 0 ? undefined : end)), depth);
      }
      const [first] = item.scopes,
        reads = tagCode(first, item.scopes).startsWith('"') ? "word" : "int";
      const body = first.tag === undefined ? answered(first) : [
        `const type = input.${reads}();`,
        ...branches("type", item.scopes, ({ items }) => read(items, 0)),
      ];
      return [
        syntax.loop(
          syntax.spare(first.tag === undefined && items.length === 2 ? "tc" : "step"),
          item.count,
        ),
        ...indented(body),
        "}",
      ];
    });

  // Each test case has an answer of its own.
  const answered = (scope: Scope): string[] => {
    const records = recordsIn(scope),
      others = words && `${words}` !== "Yes,No" ? words.map(quoted) : [];
    const answer = words ? `out.yesNo(${["false", ...others].join(", ")});` : "out.line(0);";
    return [
      ...read(scope.items, 0),
      ...records && records.scopes[0].tag === undefined ? [] : [ending ?? answer],
    ];
  };

  const lines = [
    ...modulus ? [`const mod = new ${syntax.use("Modular")}(${modulus});`] : [],
    ...answered(model.root),
  ];
  return { lines, imports: [...syntax.imports] };
}

function variablesOf(items: readonly Item[]): Variable[] {
  return items.flatMap((item) =>
    item.kind === "value" ? item.variable : item.kind === "records" ? [] : variablesOf(item.body)
  );
}

function haveOneType(variables: readonly Variable[]): boolean {
  return variables.every(({ type }) => type === variables[0].type);
}

function kindsOf(variables: readonly Variable[]): string {
  const [{ type }] = variables;
  if (!haveOneType(variables)) return variables.map(({ type }) => `"${type}"`).join(", ");
  return `${variables.length}${type === "int" ? "" : `, "${type}"`}`;
}

/** The length of all the words of `variable`, if they are the rows of a grid. */
function gridWidth(variable: Variable, model: Model): Expr | undefined {
  if (variable.type !== "word" || variable.loops.length !== 1 || !model.hasGrid) return;
  const width = factsIn(model).map(({ expr }) => expr).find(({ op, args: [a] }) =>
    op === "=" && a.op === "length" && a.args[0].op === "var" && a.args[0].variable === variable &&
    indicesIn(a).length > 0
  )?.args[1];
  const before = (use: Variable): boolean =>
    variablesIn(model.root).indexOf(use) < variablesIn(model.root).indexOf(variable);
  const isKnown = width && indicesIn(width).length === 0 &&
    referencesIn(width).every((use) => before(use.variable));
  const isAscii = tokensOf(variable, model.samples).every((row) => /^[!-~]+$/.test(row));
  return isKnown && isAscii && valueOf(width) !== 1n ? width : undefined;
}
