// Each check is written out beside its operation, over temporary variables of the same function. The
// operation so keeps its own type feedback and runs once, and only a suspect value costs a call.

import type { AnyNode } from "acorn";
import { isFunction } from "../syntax.ts";
import { Flows } from "./flows.ts";
import { Origins } from "./origins.ts";
import { Precision } from "./precision.ts";
import type * as hooks from "./runtime/hooks.ts";
import type { Place, Site } from "./trap.ts";
import { childrenOf, numberIn, type Tree } from "./tree.ts";
import { Words } from "./words.ts";

/** Gives the watched form of `node`, or nothing if it has none. */
export type Rule = (node: AnyNode, rewriter: Rewriter) => string | undefined;

/** The name of a function of the runtime. */
export type Hook = keyof typeof hooks;

/** A value that is computed once and then looked at. */
export interface Held {
  /** The code that computes it. */
  readonly load: string;
  /** The code that gives it again. */
  readonly name: string;
  /** Its value, if it is a literal number. */
  readonly literal?: number;
}

/** The temporaries of one function, which are taken and given back like a stack. */
interface Frame {
  used: number;
  most: number;
}

/** Prints a tree, with the user's part of it rewritten by a rule. */
export class Rewriter {
  readonly sites: Site[] = [];
  readonly flows: Flows;
  readonly origins: Origins;
  readonly precision: Precision;
  readonly words: Words;
  /** The variable that holds the hooks. The names of the temporaries begin with it. */
  readonly prefix: string = "$watch";
  readonly #rule: Rule;
  // Undefined in a parameter's default and a field's value, where no variable can be declared.
  #frame: Frame | undefined;

  constructor(readonly tree: Tree, rule: Rule) {
    this.#rule = rule;
    this.flows = new Flows(tree);
    this.origins = new Origins(tree, this.flows);
    this.precision = new Precision(tree, this.flows);
    this.words = new Words(tree, this.flows);
    while (tree.source.includes(this.prefix)) this.prefix += "_";
  }

  /** The watched form of `node`. */
  code(node: AnyNode): string {
    const tree = this.tree, parent = tree.parent(node), own = tree.own.has(node);
    if (!own && !tree.around.has(node)) return tree.text(node);
    if (node === tree.root) return this.#declaring(() => this.inside(node));
    if (
      node.type === "StaticBlock" ||
      (node.type === "BlockStatement" && isFunction(parent) && !this.#frame)
    ) {
      return `${this.#declaring(() => this.inside(node).slice(0, -1))}}`;
    }
    if (node.type === "ArrowFunctionExpression" && node.expression) {
      const arrow = tree.arrowBefore(node.body);
      const head = this.#within(undefined, () => this.#splice(node.start, arrow, node.params));
      const body = (): string => `return (${this.#splice(arrow, node.end, [node.body])})`;
      return `${head} {${this.#declaring(body)}}`;
    }
    if (isFunction(node) || node.type === "PropertyDefinition") {
      return this.#within(undefined, () => this.inside(node));
    }
    return (own ? this.#rewritten(node) : undefined) ?? this.inside(node);
  }

  /** The text of `node` around the watched forms of its children, or what `replace` gives for them. */
  inside(node: AnyNode, replace?: (child: AnyNode) => string | undefined): string {
    return this.#splice(node.start, node.end, childrenOf(node), replace);
  }

  /** A variable that is free until the node at hand has been computed. */
  temporary(): string {
    const frame = this.#frame!;
    frame.most = Math.max(frame.most, ++frame.used);
    return this.prefix + frame.used;
  }

  /** Computes `node`, or the code that `make` gives, into a temporary. */
  hold(make: AnyNode | (() => string)): Held {
    const literal = typeof make === "function" ? undefined : numberIn(make);
    if (literal !== undefined) return { load: `(${literal})`, name: `(${literal})`, literal };
    const name = this.temporary();
    // Assigned through a comma, a function or class with no name does not take the temporary's.
    const anonymous = typeof make !== "function" &&
      (isFunction(make) || make.type === "ClassExpression");
    const code = typeof make === "function" ? make() : this.code(make);
    return { load: `(${name} = (${anonymous ? "0, " : ""}${code}))`, name };
  }

  /** Records an operation at the line of `node`, and gives the code for its site. */
  site(node: AnyNode, facts: Omit<Site, keyof Place>): string {
    const placeOf = ({ loc }: AnyNode): Place | undefined => this.tree.placeOf(loc!.start);
    const place = placeOf(node) ?? placeOf(this.tree.above(node, (outer) => !!placeOf(outer)));
    return String(
      this.sites.push({
        ...facts,
        expectsNaN: this.origins.testsNaN,
        ...place ?? { file: "", line: 0, silent: true },
      }) - 1,
    );
  }

  /** The code that calls a hook of the runtime. */
  hook(name: Hook, ...values: string[]): string {
    return `${this.prefix}.${name}(${values.join(", ")})`;
  }

  #rewritten(node: AnyNode): string | undefined {
    if (this.#frame) {
      const { used } = this.#frame, code = this.#rule(node, this);
      this.#frame.used = used;
      return code;
    }
    // A spread is no expression, and needs no temporary.
    if (node.type === "SpreadElement") return this.#rule(node, this);
    // An arrow function gives room for variables, and keeps `this`.
    const frame = { used: 0, most: 0 }, code = this.#within(frame, () => this.#rule(node, this));
    return code && `((() => {return (${code})${this.#declaration(frame)}})())`;
  }

  #within<T>(frame: Frame | undefined, print: () => T): T {
    const outer = this.#frame;
    this.#frame = frame;
    const result = print();
    this.#frame = outer;
    return result;
  }

  // A `var` is hoisted, so it can come last, and leave a "use strict" first.
  #declaring(print: () => string): string {
    const frame = { used: 0, most: 0 };
    return this.#within(frame, print) + this.#declaration(frame);
  }

  #declaration({ most }: Frame): string {
    return most ? `\n;var ${Array.from({ length: most }, (_, i) => this.prefix + (i + 1))};` : "";
  }

  #splice(
    start: number,
    end: number,
    children: readonly AnyNode[],
    replace?: (child: AnyNode) => string | undefined,
  ): string {
    let text = "";
    for (const child of children) {
      text += this.tree.source.slice(start, child.start) + (replace?.(child) ?? this.code(child));
      start = child.end;
    }
    return text + this.tree.source.slice(start, end);
  }
}
