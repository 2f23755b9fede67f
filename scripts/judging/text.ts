const DECODER = new TextDecoder("utf-8", { ignoreBOM: true });

/** The byte that ends a line. */
export const LINE_END = 10;

/** Whether `byte` is a space, a tab or part of a line end. */
export function isSpace(byte: number): boolean {
  return byte === 32 || (byte >= 9 && byte <= 13);
}

/** The text of `bytes` in `[start, end)`. A byte that is not UTF-8 becomes U+FFFD. */
export function textOf(bytes: Uint8Array, start = 0, end: number = bytes.length): string {
  return DECODER.decode(bytes.subarray(start, end));
}

/** The offset at which the line that holds offset `at` starts. */
export function lineStart(bytes: Uint8Array, at: number): number {
  return at && bytes.lastIndexOf(LINE_END, at - 1) + 1;
}

/** The offset of the first line end from `at` on, or the length if there is none. */
export function lineEnd(bytes: Uint8Array, at: number): number {
  const end = bytes.indexOf(LINE_END, at);
  return end < 0 ? bytes.length : end;
}

/** The number, from 1, of the line that holds offset `at`. */
export function lineNumber(bytes: Uint8Array, at: number): number {
  let line = 1;
  for (let i = 0; i < at; i++) if (bytes[i] === LINE_END) line++;
  return line;
}

/** The offset just past the token that starts at `at`. */
export function tokenEnd(bytes: Uint8Array, at: number): number {
  while (at < bytes.length && !isSpace(bytes[at])) at++;
  return at;
}

/** `text` with every character that is unseen, or that would drive a terminal, spelt out. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|[\p{Cf}\u00a0]/gu, (character) => {
    const code = character.codePointAt(0)!;
    return character === "\r" ? "\\r" : `\\u{${code.toString(16)}}`;
  });
}
