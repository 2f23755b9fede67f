// Signs that code may reach a method without writing its name. An index such as `a[i]` is none by
// itself, or nothing could be pruned: a method that is fetched so must still be called on its object.

import type { AnyNode } from "acorn";
import { nameOf, variablesIn } from "./syntax.ts";

/** Whose methods a piece of code may reach: any class's, or only those of its own `this`. */
export type Reach = "any" | "this";

const REFLECTIVE_GLOBALS = ["Reflect", "eval", "Function"];
const REFLECTIVE_MEMBERS = ["getPrototypeOf", "__proto__"];

/** What `node` itself may reach by a computed name. `globals` are the names that nothing declares. */
export function reachOf(
  node: AnyNode,
  parent: AnyNode | undefined,
  globals: ReadonlySet<string>,
): Reach | undefined {
  switch (node.type) {
    case "Identifier":
      // These two are an index by another name.
      if (node.name === "Reflect" && parent && /^[gs]et$/.test(nameOf(parent) ?? "")) return;
      return REFLECTIVE_GLOBALS.includes(node.name) ? "any" : undefined;
    case "MemberExpression": {
      const name = nameOf(node) ?? "";
      const builtIn = node.object.type === "Identifier" && globals.has(node.object.name);
      if (name === "prototype" && !builtIn) return "any";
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
      return ownerOf(node.callee) ?? (rebinds(node.callee, node.arguments) ? "any" : undefined);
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
function rebinds(callee: AnyNode, args: readonly AnyNode[]): boolean {
  // As in `items.forEach(deque[name], deque)`.
  const [first, second] = args.slice(-2);
  if (second?.type === "Identifier" && first.type === "MemberExpression" && isComputed(first)) {
    if (first.object.type === "Identifier" && first.object.name === second.name) return true;
  }
  if (callee.type !== "MemberExpression" || isThis(callee.object)) return false;
  const name = nameOf(callee);
  // The lazy trees have an `apply` of their own, which takes a range too.
  const passesThis = name === "call" || name === "bind" || (name === "apply" && args.length < 3);
  return passesThis && nameOf(callee.object) === undefined;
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
