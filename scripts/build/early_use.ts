// esbuild turns each top-level `const`, `let` and `class` into `var`, so that a use before the
// declaration reads `undefined` where the source would throw. This gives the error back, but only
// to variables that may be used early, since the check has a price.

import type { AnyNode, BlockStatement, Expression, Statement } from "acorn";
import { ancestor } from "acorn-walk";
import { transform } from "esbuild";
import type MagicString from "magic-string";
import { readText } from "../workspace/files.ts";
import { isTyped, isUserFile } from "./ownership.ts";
import { boundBy, declarationsIn, type Joined, runsCode, variablesIn } from "./syntax.ts";

/** A step of the program's start: a declaration, or any other statement. */
interface Step {
  readonly statement: AnyNode;
  readonly names: readonly string[];
  readonly value: AnyNode | null | undefined;
}

/** Makes each use of a variable before its declaration throw, if it does in the source. */
export async function restoreEarlyUseErrors(joined: Joined, edits: MagicString): Promise<void> {
  const { program, sectionAt } = joined, guarded = new Map<string, AnyNode>();
  const early = usedEarly(program.body.flatMap(stepsOf));
  for (
    const [section, steps] of Map.groupBy(early, ({ statement }) => sectionAt(statement.start))
  ) {
    if (
      !section?.source.match(/[jt]sx?$/) || !(section.inKit || isUserFile(section.source))
    ) continue;
    const kinds = await kindsIn(section.source);
    for (const { statement, names } of steps) {
      // esbuild tells namesakes apart by a number.
      const kind = kinds.get(names[0]) ?? kinds.get(names[0].replace(/\d$/, "")) ??
        kinds.get(names[0].replace(/\d\d$/, "")) ?? "var";
      if (kind === "var") continue;
      if (statement.type === "VariableDeclaration") {
        edits.update(statement.start, statement.start + "var".length, "let");
      } else if (kind === "with a value") {
        for (const name of names) if (!guarded.has(name)) guarded.set(name, statement);
      }
    }
  }
  if (guarded.size) guard(program, guarded, edits);
}

type Kind = "var" | "with a value" | "without a value";

/** How the module at `path` declares each of its top-level variables. */
async function kindsIn(path: string): Promise<Map<string, Kind>> {
  const loader = isTyped(path) ? (path.endsWith("x") ? "tsx" : "ts") : "jsx";
  const { code } = await transform(readText(path), { loader, target: "es2024" });
  const kinds = new Map<string, Kind>();
  for (const node of declarationsIn(code)) {
    if (node.type === "ClassDeclaration" && node.id) kinds.set(node.id.name, "with a value");
    if (node.type !== "VariableDeclaration") continue;
    for (const { id, init } of node.declarations) {
      // Each `let` of the user's is given a value as its module is loaded.
      const kind = node.kind === "var"
        ? "var"
        : init || isUserFile(path)
        ? "with a value"
        : "without a value";
      for (const name of boundBy(id)) kinds.set(name, kind);
    }
  }
  return kinds;
}

/** A module that is loaded on demand has its statements in a function, and assigns its variables. */
function stepsOf(statement: AnyNode): Step[] {
  if (statement.type === "FunctionDeclaration") {
    return [{ statement, names: [statement.id!.name], value: statement }];
  }
  if (statement.type === "VariableDeclaration") {
    return statement.declarations.flatMap(({ id, init }) =>
      lazyBody(init)?.flatMap(lazyStep) ?? { statement, names: boundBy(id), value: init }
    );
  }
  const [exports, getters] = argumentsTo(
    "__export",
    (statement as { expression?: AnyNode }).expression,
  );
  return [{ statement, names: exports ? variablesIn(exports) : [], value: getters ?? statement }];
}

function lazyStep(statement: Statement): Step[] {
  const expression = statement.type === "ExpressionStatement" ? statement.expression : undefined;
  if (expression?.type !== "AssignmentExpression") {
    return [{ statement, names: [], value: statement }];
  }
  const names = boundBy(expression.left);
  return [{ statement, names, value: names.length ? expression.right : statement }];
}

function lazyBody(init: Expression | null | undefined): Statement[] | undefined {
  const [modules] = argumentsTo("__esm", init);
  if (modules?.type !== "ObjectExpression") return;
  return (modules.properties[0] as { value: { body: BlockStatement } }).value.body.body;
}

function argumentsTo(helper: string, node: AnyNode | null | undefined): AnyNode[] {
  const calls = node?.type === "CallExpression" && node.callee.type === "Identifier" &&
    node.callee.name === helper;
  return calls ? node.arguments : [];
}

/** The steps that declare a variable which an earlier step, or their own value, can reach. */
function usedEarly(steps: readonly Step[]): Step[] {
  const valuesOf = Map.groupBy(
    steps.flatMap(({ names, value }) => value ? names.map((name) => ({ name, value })) : []),
    ({ name }) => name,
  );
  const reached = new Set<string>();
  return steps.filter(({ statement, names, value }) => {
    const pending = value ? variablesIn(value, names.length > 0 && !runsCode(value)) : [];
    for (let name; (name = pending.pop());) {
      if (reached.has(name)) continue;
      reached.add(name);
      for (const { value } of valuesOf.get(name) ?? []) {
        for (const next of variablesIn(value)) pending.push(next);
      }
    }
    return statement.type !== "FunctionDeclaration" && names.some((name) => reached.has(name));
  });
}

/** Where `let` cannot stand, each use tests a flag that the declaration sets. */
function guard(program: AnyNode, guarded: ReadonlyMap<string, AnyNode>, edits: MagicString): void {
  const check = (node: AnyNode, name: string, key = ""): void => {
    if (!guarded.has(name)) return;
    edits.prependRight(node.start, `${key}(${name}$set || __tooEarly("${name}"), `);
    edits.appendLeft(node.end, ")");
  };
  const declarations = new Set(guarded.values());
  ancestor(program, {
    Identifier(node, _, ancestors) {
      const parent = ancestors.at(-2) as AnyNode;
      if (parent.type === "UpdateExpression") return check(parent, node.name);
      check(
        node,
        node.name,
        parent.type === "Property" && parent.shorthand ? `${node.name}: ` : "",
      );
    },
    AssignmentExpression(node, _, ancestors) {
      if (declarations.has(ancestors.at(-2) as AnyNode)) return;
      for (const name of boundBy(node.left)) check(node, name);
    },
  });
  for (const [name, { end }] of guarded) edits.appendLeft(end, ` ${name}$set = true;`);
  edits.append(`var ${[...guarded.keys()].map((name) => `${name}$set`).join(", ")};
function __tooEarly(name) {
  throw new ReferenceError(\`Cannot access '\${name}' before initialization\`);
}
`);
}
