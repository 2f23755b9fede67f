import { type AnyNode, type CallExpression, parse, tokTypes } from "acorn";
import { declaredBy, isFunction } from "../syntax.ts";
import type { Place } from "./trap.ts";

/** Where a position of the build came from, if that is the user's own code. Lines count from 1. */
export type PlaceOf = (position: { line: number; column: number }) => Place | undefined;

const BLOCKS = /^(Program|BlockStatement|StaticBlock|For\w*Statement|SwitchStatement|CatchClause)$/;

/** The syntax tree of a build, with the user's part of it indexed. */
export class Tree {
  readonly root: AnyNode;
  /** The nodes of the user's own code, in the order of the text. */
  readonly own: Set<AnyNode> = new Set();
  /** The nodes that hold some of that code without being part of it. */
  readonly around: Set<AnyNode> = new Set();
  readonly #parents = new Map<AnyNode, AnyNode>();
  readonly #declared = new Map<AnyNode, Set<string>>();
  readonly #arrows: number[] = [];

  /** `outline` is `source` with spaces in place of any statements that need not be parsed. */
  constructor(readonly source: string, readonly placeOf: PlaceOf, outline: string = source) {
    this.root = parse(outline, {
      ecmaVersion: "latest",
      locations: true,
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
      onToken: ({ type, end }) => type === tokTypes.arrow && this.#arrows.push(end),
    });
    this.#index(this.root, undefined);
    for (const node of this.own) this.#declare(node);
  }

  text(node: AnyNode): string {
    return this.source.slice(node.start, node.end);
  }

  /** The node that holds `node`. The root holds itself. */
  parent(node: AnyNode): AnyNode {
    return this.#parents.get(node) ?? node;
  }

  /** The nearest node above `node` that passes `test`, else the root. */
  above(node: AnyNode, test: (node: AnyNode) => boolean): AnyNode {
    do node = this.parent(node); while (node !== this.root && !test(node));
    return node;
  }

  /** Where the `=>` before `body` ends. */
  arrowBefore(body: AnyNode): number {
    return this.#arrows.findLast((end) => end <= body.start)!;
  }

  /**
   * A key for the variable that `node` names. The elements of an array share its key, and so do all
   * properties of one name.
   */
  variable(node: AnyNode): string | undefined {
    if (node.type === "MemberExpression") {
      return node.computed ? this.variable(node.object) : `.${this.text(node.property)}`;
    }
    if (node.type !== "Identifier") return undefined;
    const scope = this.above(node, (outer) => !!this.#declared.get(outer)?.has(node.name));
    return this.#declared.get(scope)?.has(node.name) ? `${node.name}@${scope.start}` : node.name;
  }

  /** The name of `node` if the user did not declare it, such as `Math.sqrt` or `gcd`, else "". */
  builtIn(node: AnyNode): string {
    if (node.type === "Identifier") return this.variable(node) === node.name ? node.name : "";
    if (node.type !== "MemberExpression" || node.computed) return "";
    const owner = this.builtIn(node.object);
    return owner && `${owner}.${this.text(node.property)}`;
  }

  #index(node: AnyNode, parent: AnyNode | undefined): void {
    if (parent) this.#parents.set(node, parent);
    const begins = /Statement$|Declaration$/.test(node.type) && node.type !== "BlockStatement";
    if (parent && (this.own.has(parent) || (begins && this.placeOf(node.loc!.start)))) {
      this.own.add(node);
    }
    for (const child of childrenOf(node)) this.#index(child, node);
    if (parent && !this.own.has(parent) && (this.own.has(node) || this.around.has(node))) {
      this.around.add(parent);
    }
  }

  #declare(node: AnyNode): void {
    const add = (scope: AnyNode, names: string[]): void => {
      this.#declared.set(scope, new Set([...this.#declared.get(scope) ?? [], ...names]));
    };
    const { around, within } = declaredBy(node), parent = this.parent(node);
    if (within.length) add(node, within);
    if (!around.length) return;
    const isVar = parent.type === "VariableDeclaration" && parent.kind === "var";
    add(this.above(node, isVar ? isFunction : ({ type }) => BLOCKS.test(type)), around);
  }
}

/** The nodes directly inside `node`, in the order of the text. */
export function childrenOf(node: AnyNode): AnyNode[] {
  if (node.type === "Property" && node.shorthand) return [node.value];
  return Object.values(node).flat().filter((value) => value?.type && "start" in value)
    .sort((a, b) => a.start - b.start);
}

/** The operator of a binary operation or of its assignment, such as `+` for `+=`, else "". */
export function operatorOf(node: AnyNode): string {
  if (node.type === "AssignmentExpression") return node.operator.slice(0, -1);
  return node.type === "BinaryExpression" ? node.operator : "";
}

/** The operands of a binary operation or of an assignment, else none. */
export function operandsOf(node: AnyNode): AnyNode[] {
  const binary = node.type === "BinaryExpression" || node.type === "AssignmentExpression";
  return binary ? [node.left, node.right] : [];
}

/** The value of a literal number, with its sign. */
export function numberIn(node: AnyNode): number | undefined {
  if (node.type === "Literal") return typeof node.value === "number" ? node.value : undefined;
  const size = node.type === "UnaryExpression" && node.operator === "-"
    ? numberIn(node.argument)
    : undefined;
  return size && -size;
}

/** The name of the method that `call` calls, else "". */
export function methodOf({ callee }: CallExpression): string {
  const named = callee.type === "MemberExpression" && !callee.computed;
  return named && callee.property.type === "Identifier" ? callee.property.name : "";
}
