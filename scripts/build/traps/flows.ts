import type { AnyNode, Function } from "acorn";
import { isFunction, targetsOf } from "../syntax.ts";
import { methodOf, type Tree } from "./tree.ts";

/**
 * Which values may reach which variables, by name and in no order. It only decides what is worth
 * reporting, so it can afford to be rough. A function counts as a variable that holds its results.
 */
export class Flows {
  readonly #tree: Tree;
  readonly #flows: { readonly into: string; readonly value: AnyNode }[] = [];
  readonly #uses = new Map<string, AnyNode[]>();

  constructor(tree: Tree) {
    this.#tree = tree;
    const functions = new Map([...tree.own].filter(isFunction).map((f) => [this.keyOf(f), f]));
    for (const node of tree.own) this.#note(node, functions);
  }

  /** The key of a variable, or of the variable that a function goes by. */
  keyOf(node: AnyNode): string | undefined {
    const tree = this.#tree, parent = tree.parent(node);
    if (!isFunction(node)) return tree.variable(node);
    if (node.type === "FunctionDeclaration" && node.id) return tree.variable(node.id);
    if (parent.type === "VariableDeclarator") return tree.variable(parent.id);
    return "key" in parent ? `.${tree.text(parent.key)}` : `@${node.start}`;
  }

  /** The variable that `value` is stored in, or the function that returns it. */
  destinationOf(value: AnyNode): string | undefined {
    return this.#flows.find((flow) => flow.value === value)?.into;
  }

  /** The places that read a variable, in the order of the text. */
  usesOf(key: string | undefined): readonly AnyNode[] {
    return this.#uses.get(key!) ?? [];
  }

  /**
   * The test for a mark that spreads from values to the variables that they reach, starting with
   * `seeds`. `marks` says whether a value has it, given a test of variables.
   */
  spread(
    marks: (value: AnyNode, isMarked: (variable: AnyNode) => boolean) => boolean,
    seeds: readonly AnyNode[] = [],
  ): (value: AnyNode) => boolean {
    const marked = new Set(seeds.flatMap((seed) => this.keyOf(seed) ?? []));
    const isMarked = (variable: AnyNode): boolean => marked.has(this.keyOf(variable)!);
    for (let before = -1; before < marked.size;) {
      before = marked.size;
      for (const { into, value } of this.#flows) {
        if (!marked.has(into) && marks(value, isMarked)) marked.add(into);
      }
    }
    return (value) => marks(value, isMarked);
  }

  #note(node: AnyNode, functions: ReadonlyMap<string | undefined, Function>): void {
    const tree = this.#tree;
    switch (node.type) {
      case "VariableDeclarator":
        return this.#add(targetsOf(node.id), node.init);
      case "AssignmentExpression":
        return this.#add(targetsOf(node.left), node.operator === "=" ? node.right : node);
      case "ForOfStatement":
        return this.#add(targetsOf(node.left), node.right);
      case "ReturnStatement":
        return this.#add([tree.above(node, isFunction)], node.argument);
      case "ArrowFunctionExpression":
        return this.#add(node.expression ? [node] : [], node.body);
      case "CallExpression": {
        const { params = [] } = functions.get(tree.variable(node.callee)) ?? {};
        params.forEach((param, i) => this.#add(targetsOf(param), node.arguments[i]));
        if (
          node.callee.type === "MemberExpression" &&
          /^(push|unshift|add|set|fill)/.test(methodOf(node))
        ) {
          for (const value of node.arguments) this.#add([node.callee.object], value);
        }
        return;
      }
      case "Identifier":
      case "MemberExpression": {
        const key = this.#isRead(node) && tree.variable(node);
        if (key) this.#uses.get(key)?.push(node) ?? this.#uses.set(key, [node]);
      }
    }
  }

  #add(targets: readonly AnyNode[], value: AnyNode | null | undefined): void {
    for (const target of targets) {
      const into = this.keyOf(target);
      if (into && value) this.#flows.push({ into, value });
    }
  }

  // Of `a[i][j]`, only the whole is a read of `a`.
  #isRead(node: AnyNode): boolean {
    const parent = this.#tree.parent(node);
    if (parent.type === "MemberExpression") return parent.computed === (parent.property === node);
    if (parent.type === "AssignmentExpression") return parent.left !== node;
    return !("id" in parent && parent.id === node);
  }
}
