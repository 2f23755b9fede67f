/** A token of a judge's input. */
export type InputToken = number | bigint | string;

/**
 * Lays out a judge's input. A token is a line, a list of tokens is a line with spaces, and a list of
 * rows is a line for each. An empty list is left out. Linear in the text.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(inputText([3, 2], "abc", [[1, 2], [2, 3]]), "3 2\nabc\n1 2\n2 3\n");
 * ```
 */
export function inputText(
  ...parts: (InputToken | ArrayLike<InputToken> | readonly ArrayLike<InputToken>[])[]
): string {
  let text = "";
  for (const part of parts) {
    if (typeof part !== "object") text += `${part}\n`;
    else if (typeof part[0] === "object") {
      for (const row of part as ArrayLike<InputToken>[]) text += line(row);
    } else if (part.length > 0) text += line(part as ArrayLike<InputToken>);
  }
  return text;
}

function line(tokens: ArrayLike<InputToken>): string {
  return `${Array.prototype.join.call(tokens, " ")}\n`;
}
