// Reads an input by its layout, to learn whether the two agree.

import { calculate, isAmount } from "../math/arithmetic.ts";
import { type Expr, referencesIn, Unclear, type Variable } from "../math/expr.ts";
import type { Item, Scope } from "./layout.ts";

/** A variable's tokens, nested as its loops are. */
export type Tokens = string | Tokens[];

/** What an input gives for one scope: the whole of it, a test case or a query. */
export interface Reading {
  readonly scope: Scope;
  readonly outer?: Reading;
  readonly tokens: Map<Variable, Tokens>;
  readonly records: Reading[];
  /** How many tokens the whole input has. */
  readonly size: number;
}

/** The token of `variable` at `indices`, or its part of the nest if those are too few. */
export function tokensAt(
  reading: Reading,
  variable: Variable,
  indices: readonly number[] = [],
): Tokens | undefined {
  const own = reading.tokens.get(variable);
  if (own === undefined) return reading.outer && tokensAt(reading.outer, variable, indices);
  return indices.reduce<Tokens | undefined>((tokens, i) => tokens?.[i], own);
}

/** `reading`, and those of all its test cases and queries. */
export function readingsIn(reading: Reading): Reading[] {
  return [reading, ...reading.records.flatMap(readingsIn)];
}

/** All the tokens of `variable` in `reading` itself. */
export function allTokens(reading: Reading, variable: Variable): string[] {
  return ([reading.tokens.get(variable) ?? []] as string[][]).flat(4) as string[];
}

/** The tokens of `input`. With `lines`, each line end is a token too, which the layout must have. */
export function wordsOf(input: string, lines = false): string[] {
  return (lines ? `${input.trim()}\n`.match(/\S+|\n/g) : input.match(/\S+/g)) ?? [];
}

/** Reads `words` exactly to their end, or throws `Unclear`. */
export function readInput(root: Scope, words: readonly string[]): Reading {
  const hasLines = words.at(-1) === "\n";
  // Rows may be empty, so the tokens alone do not bound the work.
  let at = 0, steps = 4 * words.length + 10_000;
  const next = (): string => words[at++] ?? fail("ends too soon");

  const readItems = (items: readonly Item[], reading: Reading, indices: number[]): void => {
    for (const item of items) {
      if (item.kind === "line") {
        readItems(item.body, reading, indices);
        if (hasLines && next() !== "\n") fail("has a longer line");
      } else if (item.kind === "value") {
        const { variable } = item, token = next(), length = variable.spelling?.count;
        if (token === "\n") fail("has a shorter line");
        if (length && token.length !== countOf(length, reading, indices)) {
          fail(`has a word of another length for ${variable.letter}`);
        }
        store(reading.tokens, variable, indices, token);
      } else {
        const count = countOf(
          item.kind === "repeat" ? item.loop.count : item.count,
          reading,
          indices,
        );
        if ((steps -= count) < 0) fail("ends too soon");
        for (let i = 0; i < count; i++) {
          if (item.kind === "repeat") readItems(item.body, reading, [...indices, i]);
          else {
            const tag = item.scopes[0].tag && next();
            const scope = item.scopes.find((scope) => scope.tag === tag);
            reading.records.push(readScope(scope ?? fail("has a query of no known kind"), reading));
          }
        }
      }
    }
  };
  const readScope = (scope: Scope, outer?: Reading): Reading => {
    const reading = { scope, outer, tokens: new Map(), records: [], size: words.length };
    readItems(scope.items, reading, []);
    return reading;
  };
  const reading = readScope(root);
  return at === words.length ? reading : fail("goes on after the format ends");
}

function store(all: Reading["tokens"], variable: Variable, indices: number[], token: string): void {
  if (indices.length === 0) return void all.set(variable, token);
  if (!all.has(variable)) all.set(variable, []);
  let row = all.get(variable) as Tokens[];
  for (let d = 0; d < indices.length - 1; d++) row = (row[indices[d]] ??= []) as Tokens[];
  row.push(token);
}

function countOf(count: Expr, reading: Reading, indices: readonly number[]): number {
  const evaluate = (expr: Expr): number => {
    if (expr.op === "const") return isAmount(expr.value) ? Number(expr.value) : NaN;
    if (expr.op === "name") return indices[Number(expr.name.slice(1))];
    const args = expr.args.map(evaluate);
    if (expr.op !== "var") return Number(calculate(expr.op, args));
    const token = `${tokensAt(reading, expr.variable, args)}`;
    return /^(0|[1-9]\d*)$/.test(token) ? Number(token) : NaN;
  };
  const value = evaluate(count);
  if (Number.isInteger(value) && value >= 0) return value;
  return fail(`has no count for ${referencesIn(count)[0]?.variable.letter ?? "a list"}`);
}

function fail(cause: string): never {
  throw new Unclear(`a sample ${cause}`);
}
