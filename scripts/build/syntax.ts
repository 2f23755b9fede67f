// What the passes over a joined program share. They rely on one thing that esbuild does: it renames
// variables until none shadows a top-level or a global one, so a name alone says what is meant.

import { type AnyNode, type Comment, type Function, parse, type Program } from "acorn";
import { base } from "acorn-walk";

/** A module in esbuild's output. */
export interface Section {
  /** What esbuild calls it, which is a local path. */
  readonly input: string;
  /** Its absolute path, or its URL. */
  readonly source: string;
  /** What a submission calls it. */
  readonly label: string;
  readonly inKit: boolean;
}

/** esbuild's output, parsed. */
export interface Joined {
  readonly code: string;
  readonly program: Program;
  readonly comments: readonly Comment[];
  /** The comments with which modules begin, in order. */
  readonly headings: ReadonlyMap<Comment, Section>;
  /** The module at an offset. Before the first come esbuild's own helpers. */
  sectionAt(offset: number): Section | undefined;
}

/** Parses esbuild's output, and finds where each of `sections` lies in it. */
export function parseJoined(code: string, sections: readonly Section[], awaits: boolean): Joined {
  const comments: Comment[] = [];
  const program = parse(code, {
    ecmaVersion: "latest",
    allowAwaitOutsideFunction: awaits,
    onComment: comments,
  });
  const escapes = { "\n": "\\n", "\r": "\\r", "\u2028": "\\u2028", "\u2029": "\\u2029" };
  const byText = new Map(sections.map((section) => [
    ` ${section.input.replace(/[\n\r\u2028\u2029]/g, (end) => escapes[end as "\n"])}`,
    section,
  ]));
  const headings = comments.flatMap((comment) => {
    const section = byText.get(comment.value);
    return section ? [[comment, section] as const] : [];
  });
  const sectionAt = (offset: number): Section | undefined =>
    headings.findLast(([{ start }]) => start <= offset)?.[1];
  return { code, program, comments, headings: new Map(headings), sectionAt };
}

/** Whether `code` is free of what only a script may hold, such as `with`. */
export function parsesAsModule(code: string): boolean {
  try {
    return !!parse(code, { ecmaVersion: "latest", sourceType: "module" });
  } catch {
    return false;
  }
}

/** The top-level statements of a module or a script, each without its `export`. */
export function declarationsIn(code: string): AnyNode[] {
  return parse(code, {
    ecmaVersion: "latest",
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
  }).body.flatMap((node): AnyNode | [] => "declaration" in node ? node.declaration ?? [] : node);
}

/** Calls `visit` on `root` and each node within it, parents first, except below where it says no. */
export function descend(
  root: AnyNode,
  visit: (node: AnyNode, parent?: AnyNode) => boolean | void,
): void {
  const walkers = base as unknown as Record<string, (...args: unknown[]) => void>;
  const walk = (node: AnyNode, parent?: AnyNode, as?: string): void => {
    // The walker also passes a node under the name of its kind, such as "Expression".
    const isItself = !as || as === "VariablePattern";
    if (isItself && visit(node, parent) === false) return;
    walkers[as ?? node.type](node, isItself ? node : parent, walk);
  };
  walk(root);
}

/** The variables that `node` mentions; if `eager`, only outside the functions within it. */
export function variablesIn(node: AnyNode, eager = false): string[] {
  const names: string[] = [];
  descend(node, (inner) => {
    if (inner.type === "Identifier") names.push(inner.name);
    return !(eager && isDeferred(inner));
  });
  return names;
}

/** The variables and properties that a pattern, or a declaration, assigns to. */
export function targetsOf(pattern: AnyNode | null): AnyNode[] {
  switch (pattern?.type) {
    case "Identifier":
    case "MemberExpression":
      return [pattern];
    case "VariableDeclaration":
      return pattern.declarations.flatMap(({ id }) => targetsOf(id));
    case "ArrayPattern":
      return pattern.elements.flatMap(targetsOf);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => targetsOf("value" in part ? part.value : part));
    case "AssignmentPattern":
      return targetsOf(pattern.left);
    case "RestElement":
      return targetsOf(pattern.argument);
  }
  return [];
}

/** The variables among them. */
export function boundBy(pattern: AnyNode): string[] {
  return targetsOf(pattern).flatMap((target) => target.type === "Identifier" ? target.name : []);
}

/** The variables that `node` itself declares: in the scope around it, and in one that it opens. */
export function declaredBy(node: AnyNode): { around: string[]; within: string[] } {
  const name = "id" in node && node.id ? boundBy(node.id) : [];
  const inner = isFunction(node) ? node.params : "param" in node && node.param ? [node.param] : [];
  const within = inner.flatMap(boundBy);
  // The name of a function or class that is an expression is known only inside it.
  return node.type.endsWith("Expression")
    ? { around: [], within: [...name, ...within] }
    : { around: name, within };
}

/** Whether `node` is a function of any kind. */
export function isFunction(node: AnyNode): node is AnyNode & Function {
  return "params" in node;
}

/** The names that `program` uses without declaring them, and those of them that it assigns. */
export function globalsOf(program: Program): { used: Set<string>; assigned: Set<string> } {
  const used = new Set<string>(), assigned = new Set<string>(), declared = new Set<string>();
  descend(program, (node) => {
    if (node.type === "Identifier") return void used.add(node.name);
    const { around, within } = declaredBy(node);
    for (const name of [...around, ...within]) declared.add(name);
    if (/^(AssignmentExpression|ForInStatement|ForOfStatement)$/.test(node.type)) {
      for (const name of boundBy((node as { left: AnyNode }).left)) assigned.add(name);
    }
  });
  return { used: used.difference(declared), assigned: assigned.difference(declared) };
}

/** Whether evaluating `node` may call a function or change something. */
export function runsCode(node: AnyNode): boolean {
  let runs = false;
  descend(node, (inner) => {
    if (inner.type === "NewExpression") {
      runs ||= inner.callee.type !== "Identifier" || !PLAIN_CLASS.test(inner.callee.name);
    } else runs ||= ACTIVE.test(inner.type);
    return !isDeferred(inner);
  });
  return runs;
}

const PLAIN_CLASS = /^(\w+\d+Array|ArrayBuffer|DataView|(Weak)?(Map|Set)|Text(De|En)coder)$/;
const ACTIVE = /^(Call|Assignment|Update|Await|TaggedTemplate|Import)Expression$|Static|Spread/;

/** Whether `node` runs only when something is called. */
function isDeferred(node: AnyNode): boolean {
  return isFunction(node) ||
    (node.type === "PropertyDefinition" && !node.static && !node.computed);
}

/** The name that a member expression, property or method has, if it is written out. */
export function nameOf(node: AnyNode): string | undefined {
  const key = node.type === "MemberExpression" ? node.property : "key" in node ? node.key : null;
  if (key?.type === "Literal") return String(key.value);
  if (key?.type === "PrivateIdentifier") return `#${key.name}`;
  if (key?.type === "Identifier" && !(node as { computed: boolean }).computed) return key.name;
}
