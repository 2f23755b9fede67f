// The watched forms of reading an element, and of every assignment.

import type { AnyNode, AssignmentExpression, MemberExpression, UpdateExpression } from "acorn";
import { arithmeticCheck, operation } from "./operator_rules.ts";
import type { Held, Rewriter } from "./rewriter.ts";
import { operandsOf, operatorOf } from "./tree.ts";

/** Something to assign to, whose object and key are computed once. */
interface Target {
  /** The code that computes them and names the target. */
  readonly first: string;
  /** The code that names it again. */
  readonly again: string;
  readonly element?: { readonly array: Held; readonly index: Held };
}

/** `array[index]`, where it is read for its value. */
export function read(node: MemberExpression, rewriter: Rewriter): string | undefined {
  const { origins, tree } = rewriter, parent = tree.parent(node);
  if (!node.computed || node.object.type === "Super" || !isValue(node, rewriter)) return undefined;
  const linked = origins.mayBeRemainder(node.property);
  const lax = origins.isGuarded(node) ||
    parent.type === "MemberExpression" && parent.object === node;
  if (lax && !linked) return undefined;
  return readOf(node, targetOf(node, rewriter)!, "first", rewriter);
}

/** An assignment, with or without an operator. */
export function assignment(node: AssignmentExpression, rewriter: Rewriter): string | undefined {
  const operator = operatorOf(node), { left, right } = node;
  const isElement = left.type === "MemberExpression" && left.computed;
  if (/^(&&|\|\||\?\?)$/.test(operator) || (!operator && !isElement)) return undefined;
  const target = targetOf(left, rewriter);
  if (!target) return undefined;
  if (!operator) return store(node, target, undefined, rewriter);
  const value = (): string => {
    const old = rewriter.hold(() => readOf(left, target, "again", rewriter));
    return operation(node, old, rewriter.hold(right), rewriter);
  };
  return store(node, target, value, rewriter);
}

/** `++` and `--`, except on the counter of a loop. */
export function update(node: UpdateExpression, rewriter: Rewriter): string | undefined {
  const { argument, operator, prefix } = node;
  const counts = argument.type === "Identifier" &&
    rewriter.tree.parent(node).type === "ForStatement";
  const target = counts ? undefined : targetOf(argument, rewriter);
  if (!target) return undefined;
  const given = rewriter.temporary();
  const value = (): string => {
    const old = rewriter.hold(() => readOf(argument, target, "again", rewriter));
    const next = rewriter.temporary(), step = prefix ? operator + next : next + operator;
    const check = arithmeticCheck(node, old, { load: "1", name: "1" }, next, rewriter);
    return `${next} = ${old.load}, ${given} = ${step}, ${check}, ${next}`;
  };
  return `(${store(node, target, value, rewriter)}, ${given})`;
}

function targetOf(node: AnyNode, rewriter: Rewriter): Target | undefined {
  if (node.type === "Identifier") return { first: node.name, again: node.name };
  if (node.type !== "MemberExpression" || node.object.type === "Super") return undefined;
  const array = rewriter.hold(node.object);
  if (!node.computed) {
    const key = rewriter.tree.text(node.property);
    return { first: `${array.load}.${key}`, again: `${array.name}.${key}` };
  }
  const index = rewriter.hold(node.property);
  return {
    first: `${array.load}[${index.load}]`,
    again: `${array.name}[${index.name}]`,
    element: { array, index },
  };
}

function readOf(
  node: AnyNode,
  target: Target,
  form: "first" | "again",
  rewriter: Rewriter,
): string {
  if (!target.element || node.type !== "MemberExpression") return target[form];
  const { array, index } = target.element, value = rewriter.temporary();
  const linked = rewriter.origins.mayBeRemainder(node.property);
  const site = rewriter.site(node.property, { operator: "[]", linked });
  const hook = rewriter.hook("missed", site, array.name, index.name);
  return `((${value} = ${target[form]}) === void 0 && ${hook}, ${value})`;
}

// `make` gives the new value, where that is not simply the right side.
function store(
  node: AssignmentExpression | UpdateExpression,
  target: Target,
  make: (() => string) | undefined,
  rewriter: Rewriter,
): string {
  const left = node.type === "UpdateExpression" ? node.argument : node.left;
  if (!target.element || left.type !== "MemberExpression") {
    return `(${target.first} = (${make!()}))`;
  }
  const source = make ? node : operandsOf(node)[1];
  const { array, index } = target.element, value = rewriter.hold(make ?? source);
  const linked = rewriter.origins.mayBeRemainder(left.property);
  const site = rewriter.site(left, {
    operator: "[]",
    linked,
    wraps: [left, source].some((side) => rewriter.words.storeWraps(side)),
    // `h * base + c` is how an unsigned array keeps a hash.
    patient: /^[+^]$/.test(operatorOf(source)) && operandsOf(source).map(operatorOf).includes("*"),
  });
  const test = `typeof ${index.name} === "number" && (${rewriter.hook("isTyped", array.name)} ? ` +
    `${target.again} !== ${value.name} : ${linked && `${index.name} < 0`})`;
  const hook = rewriter.hook("stored", site, array.name, index.name, value.name);
  return `(${target.first} = ${value.load}, ${test} && ${hook}, ${value.name})`;
}

// False where `node` is assigned to, deleted, called with a `this`, or a link of a `?.` chain.
function isValue(node: MemberExpression, { tree }: Rewriter): boolean {
  const parent = tree.parent(node);
  switch (parent.type) {
    case "AssignmentExpression":
    case "AssignmentPattern":
    case "ForInStatement":
    case "ForOfStatement":
      return parent.left !== node;
    case "Property":
      return parent.key === node || tree.parent(parent).type !== "ObjectPattern";
    case "UnaryExpression":
      return parent.operator !== "delete";
    case "CallExpression":
      return parent.callee !== node;
    default:
      return !/^(UpdateExpression|ArrayPattern|RestElement|TaggedTemplateExpression)$/.test(
        parent.type,
      );
  }
}
