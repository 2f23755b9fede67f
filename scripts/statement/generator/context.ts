// What the parts that write a generator share.

import type { Syntax } from "../code/syntax.ts";
import type { Fact } from "../constraints/facts.ts";
import type { Expr, Variable } from "../math/expr.ts";
import type { Model } from "../model.ts";
import type { Duty, Plan } from "./plan.ts";

/** The method of `Draw` for an integer, or for a word's length, and any argument after the bounds. */
export type Method = readonly [name: string, extra?: number];

/** What all the statements of a generator are written from. */
export interface Context {
  readonly model: Model;
  readonly plan: Plan;
  readonly syntax: Syntax;
  readonly methodOf: (variable: Variable) => Method;
}

/** A variable to draw, and the code of the characters that it must have if it is a word. */
export interface Drawing extends Context {
  readonly variable: Variable;
  readonly marks?: string;
}

/** Code for a value. If it is one plain call, its parts let a list be drawn in one call too. */
export interface ValueCode {
  readonly code: string;
  readonly call?: { readonly method: string; readonly args: readonly string[] };
}

/** A call of a method of `Draw`. */
export function called(method: string, ...args: string[]): ValueCode {
  return { code: `draw.${method}(${args.join(", ")})`, call: { method, args } };
}

/** Thrown for a fact that the generator has no way to keep. */
export class Unfollowed extends Error {
  constructor(readonly fact: Fact) {
    super("a fact cannot be followed");
  }
}

/** Gives up on `fact`. The generator is then written again without it. */
export function fail(fact: Fact): never {
  throw new Unfollowed(fact);
}

/** Removes from `open` the duties of which `read` makes something, and gives what it made. */
export function take<T>(open: Duty[], read: (expr: Expr) => T | undefined | false): T[] {
  return [...open].flatMap((duty) => {
    const found = read(duty.expr);
    if (found) open.splice(open.indexOf(duty), 1);
    return found ? [found] : [];
  });
}

/** Removes from `open` the duties whose operator matches `ops` and that pass `test`, and gives them. */
export function taken(open: Duty[], ops: RegExp, test = (_: Expr) => true): Expr[] {
  return take(open, (expr) => ops.test(expr.op) && test(expr) && expr);
}

/** Whether `code` uses `name`, outside its strings. */
export function mentions(code: string, name: string): boolean {
  return new RegExp(`(?<![\\w.])${name}\\b`).test(code.replace(/"(?:[^"\\]|\\.)*"/g, ""));
}
