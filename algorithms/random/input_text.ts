import { arrayLike, type Items } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import { checkInteger } from "../internal/integers.ts";

/** A token of a judge's input. */
export type InputToken = number | bigint | string;

/**
 * Lays out a judge's input. A token is a line, a list of tokens is a line with spaces, and a list of
 * rows is a line for each. An empty list is left out. Any iterable is a list. It throws on
 * `undefined`, NaN, Infinity, and a number past 2^53 - 1. Linear in the text.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(inputText([3, 2], "abc", [[1, 2], [2, 3]]), "3 2\nabc\n1 2\n2 3\n");
 * ```
 */
export function inputText(...parts: (Line | Items<Line>)[]): string {
  let text = "";
  for (const part of parts) {
    const items = isList(part) ? Array.from(arrayLike(part)) : [part];
    const lines = items.length === 0 || isList(items[0]) ? items : [items];
    for (const line of lines) text += `${tokens(line).join(" ")}\n`;
  }
  return text;
}

type Line = InputToken | Items<InputToken>;

function isList(value: unknown): value is Items<unknown> & object {
  return typeof value === "object" && value !== null;
}

// Gathers the tokens of a line, in which lists may nest.
function tokens(value: unknown, found: InputToken[] = []): InputToken[] {
  if (isList(value)) {
    const items = arrayLike(value);
    for (let i = 0; i < items.length; i++) tokens(items[i], found);
  } else if (typeof value === "string" || typeof value === "bigint" || Number.isFinite(value)) {
    if (Number.isInteger(value)) checkInteger(value as number);
    found.push(value as InputToken);
  } else refuse(`write ${value} in an input`, "a token is a finite number, a bigint or a string");
  return found;
}
