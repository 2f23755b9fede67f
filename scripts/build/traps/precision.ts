// Where the code shows that a rounded result does no harm, at least not yet.

import type { AnyNode } from "acorn";
import { isFunction } from "../syntax.ts";
import type { Flows } from "./flows.ts";
import { methodOf, numberIn, operandsOf, operatorOf, type Tree } from "./tree.ts";

const ARITHMETIC = /^(\+|-|\*|\*\*)$/;
const ORDERING = /^[<>]=?$/;
const REAL = /^Math\.(sqrt|cbrt|hypot|log\w*|exp|a?(sin|cos|tan)\w*|random|sign|PI|E)$/;

/** Whether `node` is a sum, difference, product or power. */
export function isArithmetic(node: AnyNode): boolean {
  return node.type === "BinaryExpression" && ARITHMETIC.test(node.operator);
}

/** Tells which results may be rounded without a word. */
export class Precision {
  readonly #tree: Tree;
  readonly #flows: Flows;
  readonly #isReal: (value: AnyNode) => boolean;

  constructor(tree: Tree, flows: Flows) {
    this.#tree = tree;
    this.#flows = flows;
    const real = (node: AnyNode, isMarked: (variable: AnyNode) => boolean): boolean =>
      !Number.isInteger(numberIn(node) ?? 0) || isMarked(node) ||
      REAL.test(tree.builtIn(node.type === "CallExpression" ? node.callee : node)) ||
      (node.type === "CallExpression" && /^floats?$/.test(methodOf(node))) ||
      (/^[-+*/]$/.test(operatorOf(node)) && operandsOf(node).some((side) => real(side, isMarked)));
    this.#isReal = flows.spread(real);
  }

  /**
   * Whether the result of `node` is a real, a huge constant that stands for "no value", or is only
   * held against a bound. Rounding keeps the order, so that last use is right unless it ties.
   */
  mayRound(node: AnyNode): boolean {
    const [base, exponent] = operandsOf(node).map(numberIn);
    if (operatorOf(node) === "**" && base === 10 && exponent) return true;
    return this.#isReal(node) || this.#usedRoughly(node, true, 3);
  }

  // `monotone` is false once a subtraction may have cancelled the leading digits.
  #usedRoughly(node: AnyNode, monotone: boolean, depth: number): boolean {
    const tree = this.#tree, parent = tree.parent(node), operator = operatorOf(parent);
    const other = operandsOf(parent).find((side) => side !== node)!;
    const onward = (keepsOrder: boolean): boolean =>
      this.#usedRoughly(parent, monotone && keepsOrder, depth);
    if (ARITHMETIC.test(operator)) return this.#isReal(other) || onward(operator !== "-");
    if (ORDERING.test(operator)) return monotone && !isArithmetic(other);
    if (operator === "/") return !this.#isTruncated(parent);
    if (parent.type === "ConditionalExpression" || parent.type === "UnaryExpression") {
      return onward(true);
    }
    if (parent.type === "CallExpression") {
      const name = tree.builtIn(parent.callee);
      if (parent.callee === node || name === "Math.abs") return onward(true);
      if (REAL.test(name) || methodOf(parent) === "fixed") return true;
      if (name === "Math.min") return monotone;
    }
    if (parent.type === "MemberExpression") return tree.text(parent.property) === "toFixed";
    if (this.#isOrder(node)) return true;
    const uses = this.#flows.usesOf(this.#flows.destinationOf(node));
    if (!depth || !uses.length) return false;
    const next = this.#nextUse(node, uses);
    return (monotone && !!next && this.#isBounded(next)) ||
      uses.every((use) => this.#usedRoughly(use, monotone, depth - 1));
  }

  #isTruncated(quotient: AnyNode): boolean {
    const parent = this.#tree.parent(quotient);
    return parent.type === "CallExpression"
      ? /^(Math\.(floor|ceil|trunc)|BigInt)$/.test(this.#tree.builtIn(parent.callee))
      : /^[|%]$/.test(operatorOf(parent));
  }

  // `(a, b) => Number(a - b)`, of which only the sign counts.
  #isOrder(node: AnyNode): boolean {
    if (node.type !== "CallExpression" || node.arguments.map(operatorOf)[0] !== "-") return false;
    const owner = this.#tree.above(node, isFunction);
    const holder = this.#tree.above(node, ({ type }) => !/^(Logical|Conditional)/.test(type));
    return isFunction(owner) && owner.params.length === 2 &&
      (holder === owner || holder.type === "ReturnStatement");
  }

  // The first read after `node`, which at the end of a loop is the loop's test.
  #nextUse(node: AnyNode, uses: readonly AnyNode[]): AnyNode | undefined {
    const loop = this.#tree.above(node, ({ type }) => /^(For|While)Statement$/.test(type));
    if (loop.type !== "ForStatement" && loop.type !== "WhileStatement") {
      return uses.find(({ start }) => start >= node.end);
    }
    const inside = uses.filter(({ start }) => start > loop.start && start < loop.end);
    const later = node.start >= loop.body.start && inside.find(({ start }) => start >= node.end);
    return later || inside.find(({ end }) => end <= (loop.test?.end ?? 0));
  }

  #isBounded(use: AnyNode): boolean {
    const test = this.#tree.parent(use);
    return ORDERING.test(operatorOf(test)) &&
      !operandsOf(test).some((side) => numberIn(side) === 0);
  }
}
