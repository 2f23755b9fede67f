// Signs that code may reach a method without writing its name. An index such as `a[i]` is none by
// itself, or nothing could be pruned: flow.ts tells which of those may be into an object of the kit.

import type { AnyNode, Program } from "acorn";
import { boundBy, descend, nameOf, variablesIn } from "./syntax.ts";

/** Whose methods a piece of code may reach: any class's, or only those of its own `this`. */
export type Reach = "any" | "this";

const REFLECTIVE_GLOBALS = ["Reflect", "eval", "Function"];
const REFLECTIVE_MEMBERS = ["getPrototypeOf", "__proto__"];

/** What is known of the variables around a node. */
interface Known {
  /** Globals and top-level functions, none of which is a class of the kit or a method of one. */
  readonly plain: ReadonlySet<string>;
  /** Variables that only ever hold a member whose name is written out. */
  readonly named: ReadonlySet<string>;
  /** Uses of a variable just after such a member is put in it. */
  readonly fresh: Set<AnyNode>;
}

/** The nodes that may reach a method by a computed name. `globals` are those never assigned. */
export function reflectionIn(program: Program, globals: ReadonlySet<string>): Map<AnyNode, Reach> {
  const found = new Map<AnyNode, Reach>(), plain = new Set(globals);
  for (const node of program.body) if (node.type === "FunctionDeclaration") plain.add(node.id.name);
  for (const statement of program.body) {
    const known = { plain, named: namedIn(statement), fresh: new Set<AnyNode>() };
    descend(statement, (node, parent) => {
      noteOptionalCall(node, known);
      const reach = reachOf(node, parent, known);
      if (reach) found.set(node, reach);
    });
  }
  return found;
}

/** The variables of `statement` that are bound once, as by `const { next } = steps`. */
function namedIn(statement: AnyNode): Set<string> {
  const named = new Set<string>(), bound: string[] = [];
  descend(statement, (node) => {
    if ("params" in node) bound.push(...node.params.flatMap(boundBy));
    if (node.type !== "VariableDeclaration") return;
    for (const { id } of node.declarations) {
      bound.push(...boundBy(id));
      if (node.kind !== "const" || id.type !== "ObjectPattern") continue;
      for (const part of id.properties) {
        const isNamed = part.type === "Property" && !part.computed;
        if (isNamed && part.value.type === "Identifier") named.add(part.value.name);
      }
    }
  });
  return new Set([...named].filter((name) => bound.indexOf(name) === bound.lastIndexOf(name)));
}

/** For an old Node, esbuild writes `a.f?.()` as `(_f = a.f) == null ? void 0 : _f.call(a)`. */
function noteOptionalCall(node: AnyNode, known: Known): void {
  if (node.type !== "ConditionalExpression" || node.test.type !== "BinaryExpression") return;
  const { left: store } = node.test;
  if (store.type !== "AssignmentExpression" || store.operator !== "=") return;
  let first: AnyNode = node.alternate;
  while ("callee" in first || first.type === "MemberExpression") {
    first = "callee" in first ? first.callee : first.object;
  }
  const isSame = first.type === "Identifier" && boundBy(store.left).includes(first.name);
  if (isSame && isKnown(store.right, known)) known.fresh.add(first);
}

function reachOf(node: AnyNode, parent: AnyNode | undefined, known: Known): Reach | undefined {
  switch (node.type) {
    case "Identifier":
      // These two are an index by another name.
      if (node.name === "Reflect" && parent && /^[gs]et$/.test(nameOf(parent) ?? "")) return;
      return REFLECTIVE_GLOBALS.includes(node.name) ? "any" : undefined;
    case "MemberExpression": {
      const name = nameOf(node) ?? "";
      const isPlain = node.object.type === "Identifier" && known.plain.has(node.object.name);
      if (name === "prototype" && !isPlain) return "any";
      if (REFLECTIVE_MEMBERS.includes(name)) return "any";
      if (isComputed(node) && nameOf(node.object) === "constructor") return "any";
      return isComputed(node) && isThis(node.object) ? "this" : undefined;
    }
    case "BinaryExpression":
      if (node.operator !== "in" || isFixed(node.left)) return;
      return isThis(node.right) ? "this" : "any";
    case "UnaryExpression":
      return node.operator === "typeof" && !testsForData(parent)
        ? ownerOf(node.argument)
        : undefined;
    case "TaggedTemplateExpression":
      return ownerOf(node.tag);
    case "CallExpression":
      return ownerOf(node.callee) ??
        (rebinds(node.callee, node.arguments, known) ? "any" : undefined);
  }
}

function ownerOf(node: AnyNode): Reach | undefined {
  if (node.type === "ChainExpression") return ownerOf(node.expression);
  if (node.type === "CallExpression" && variablesIn(node.callee).includes("Reflect")) return "any";
  if (node.type === "MemberExpression" && isComputed(node)) {
    return isThis(node.object) ? "this" : "any";
  }
}

/** Whether `node` compares a `typeof` with a type that no method, present or absent, has. */
function testsForData(node: AnyNode | undefined): boolean {
  return node?.type === "BinaryExpression" && node.right.type === "Literal" &&
    !["function", "undefined"].includes(node.right.value as string);
}

/** Whether a call gives a `this` to a function of unknown origin. */
function rebinds(callee: AnyNode, args: readonly AnyNode[], known: Known): boolean {
  // As in `items.forEach(deque[name], deque)`.
  const [first, second] = args.slice(-2);
  if (second?.type === "Identifier" && first.type === "MemberExpression" && isComputed(first)) {
    if (first.object.type === "Identifier" && first.object.name === second.name) return true;
  }
  if (callee.type !== "MemberExpression" || isThis(callee.object)) return false;
  const name = nameOf(callee);
  // The lazy trees have an `apply` of their own, which takes a range too.
  const passesThis = name === "call" || name === "bind" || (name === "apply" && args.length < 3);
  return passesThis && !isKnown(callee.object, known);
}

function isKnown(node: AnyNode, known: Known): boolean {
  if (known.fresh.has(node) || node.type === "UnaryExpression") return true;
  if (node.type === "Identifier") return known.plain.has(node.name) || known.named.has(node.name);
  if (node.type !== "ConditionalExpression") return nameOf(node) !== undefined;
  return isKnown(node.consequent, known) && isKnown(node.alternate, known);
}

function isComputed(member: AnyNode & { type: "MemberExpression" }): boolean {
  return member.computed && !isFixed(member.property);
}

/** Whether a key is a literal, a private name or a well-known symbol. */
function isFixed(key: AnyNode): boolean {
  return key.type === "Literal" || key.type === "PrivateIdentifier" ||
    (key.type === "MemberExpression" && key.object.type === "Identifier" &&
      key.object.name === "Symbol");
}

function isThis({ type }: AnyNode): boolean {
  return type === "ThisExpression" || type === "Super";
}
