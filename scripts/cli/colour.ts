const CODES = { bold: 1, dim: 2, inverse: 7, red: 31, green: 32, yellow: 33, cyan: 36 };

/** A colour or weight of text. */
export type Style = keyof typeof CODES;

/** Gives `text` a style, if the place it is bound for shows colour. */
export type Paint = (style: Style, text: string) => string;

/** The `Paint` for a stream: plain text when it is piped, or under `NO_COLOR`. */
export function paintFor(stream: { isTerminal(): boolean }): Paint {
  if (Deno.noColor || !stream.isTerminal()) return (_style, text) => text;
  return (style, text) => `\x1b[${CODES[style]}m${text}\x1b[0m`;
}
