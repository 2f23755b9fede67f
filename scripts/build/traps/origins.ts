// Where a bad value may have come from, and whether the code expects it.

import type { AnyNode } from "acorn";
import { isFunction } from "../syntax.ts";
import type { Flows } from "./flows.ts";
import { childrenOf, numberIn, operandsOf, operatorOf, type Tree } from "./tree.ts";

/** The nodes whose value holds, or is, that of a child. */
const HOLDERS =
  /^((Logical|Sequence|Array|Object|Chain)Expression|TemplateLiteral|SpreadElement|Property)$/;

/** Links the uses of values to the reads and the remainders that may have given them. */
export class Origins {
  /** Whether `value` may be, or hold, a remainder that nothing has made positive. */
  readonly mayBeRemainder: (value: AnyNode) => boolean;
  /** Whether `value` may be what the read of an element gave. */
  readonly mayBeElement: (value: AnyNode) => boolean;
  /** Whether the code tests for NaN anywhere. */
  readonly testsNaN: boolean;
  readonly #tree: Tree;
  readonly #flows: Flows;

  constructor(tree: Tree, flows: Flows) {
    this.#tree = tree;
    this.#flows = flows;
    this.testsNaN = [...tree.own].some((node) => tree.builtIn(node).endsWith("isNaN"));
    const remainder = (node: AnyNode, isMarked: (variable: AnyNode) => boolean): boolean =>
      this.isRawRemainder(node) || isMarked(node) ||
      this.#partsOf(node).some((part) => remainder(part, isMarked));
    this.mayBeRemainder = flows.spread(remainder);
    const element = (node: AnyNode, isMarked: (variable: AnyNode) => boolean): boolean => {
      if (node.type === "MemberExpression" && node.computed) return true;
      if (node.type === "ConditionalExpression") {
        // For an older runtime, `?.` and `??` have become tests against null.
        if (/[!=]= null$/.test(tree.text(node.test))) return false;
        return element(node.consequent, isMarked) || element(node.alternate, isMarked);
      }
      return !isFunction(node) && isMarked(node.type === "CallExpression" ? node.callee : node);
    };
    this.mayBeElement = flows.spread(element);
  }

  /** Whether `node` is a `%` to which the code does not add the modulus, and whose sign it ignores. */
  isRawRemainder(node: AnyNode): boolean {
    if (operatorOf(node) !== "%") return false;
    const tree = this.#tree, modulus = tree.text(operandsOf(node)[1]);
    const mends = (use: AnyNode): boolean => {
      const parent = tree.parent(use), other = operandsOf(parent).find((side) => side !== use)!;
      if (operatorOf(parent) === "+") return tree.text(other) === modulus;
      return /^(<|>=)$/.test(operatorOf(parent)) && /^0n?$/.test(tree.text(other));
    };
    return ![node, ...this.#flows.usesOf(this.#flows.destinationOf(node))].some(mends);
  }

  /** Whether the code is ready for NaN or `undefined` from `node`, as in `counts[x] + 1 || 1`. */
  isGuarded(node: AnyNode): boolean {
    const parent = this.#tree.parent(node);
    if (parent.type === "LogicalExpression") return parent.left === node;
    if (parent.type === "CallExpression") {
      return /is(NaN|Finite|(Safe)?Integer)$/.test(this.#tree.builtIn(parent.callee));
    }
    if (parent.type === "UnaryExpression") return /^(!|typeof)$/.test(parent.operator);
    return ("test" in parent && parent.test === node) ||
      (operatorOf(parent) === "|" && numberIn(operandsOf(parent)[1]) === 0);
  }

  // The nodes whose values may pass unchanged into that of `node`.
  #partsOf(node: AnyNode): AnyNode[] {
    switch (node.type) {
      case "ConditionalExpression":
        return [node.consequent, node.alternate];
      case "MemberExpression":
        return [node.object];
      case "CallExpression": {
        const all = !!this.#tree.builtIn(node.callee);
        return [node.callee, ...node.arguments.filter((value) => all || isFunction(value))];
      }
      case "AssignmentExpression":
        return node.operator === "=" || node.operator === "+=" ? [node.right] : [];
      default:
        return HOLDERS.test(node.type) || operatorOf(node) === "+" ? childrenOf(node) : [];
    }
  }
}
