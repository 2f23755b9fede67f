// How an input is laid out.

import type { Expr, Loop, Variable } from "../math/expr.ts";

/** A part of the input. A `repeat` that holds lines runs down the page; any other runs across. */
export type Item =
  | { readonly kind: "value"; readonly variable: Variable }
  | { readonly kind: "line"; readonly body: readonly Item[] }
  | { readonly kind: "repeat"; readonly loop: Loop; readonly body: readonly Item[] }
  | Records;

/** Test cases or queries: each is laid out as one of `scopes`, and has variables of its own. */
export interface Records {
  readonly kind: "records";
  readonly count: Expr;
  readonly scopes: readonly Scope[];
}

/** The whole input, a test case, or one kind of query. */
export interface Scope {
  /** The token that a query of this kind begins with. */
  readonly tag?: string;
  readonly items: readonly Item[];
  /** Its own variables, in the order of the input. */
  readonly variables: readonly Variable[];
}

/** The test cases or queries directly in `scope`, if it has any. */
export function recordsIn(scope: Scope): Records | undefined {
  return scope.items.find((item) => item.kind === "records");
}

/** `root` and every scope in it, each with the variables that it can see, its own first. */
export function scopesIn(root: Scope, outer: readonly Variable[] = []): [Scope, Variable[]][] {
  const seen = [...root.variables, ...outer];
  return [[root, seen], ...recordsIn(root)?.scopes.flatMap((scope) => scopesIn(scope, seen)) ?? []];
}

/** All the variables of an input. */
export function variablesIn(root: Scope): Variable[] {
  return scopesIn(root).flatMap(([scope]) => scope.variables);
}

/** `items` without the lines around them, which a reader of tokens does not see. */
export function withoutLines(items: readonly Item[]): Exclude<Item, { kind: "line" }>[] {
  return items.flatMap((item) => item.kind === "line" ? withoutLines(item.body) : [item]);
}
