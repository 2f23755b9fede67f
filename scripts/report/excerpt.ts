// Short views of texts that may be huge.

import type { Paint } from "../cli/colour.ts";
import { lineEnd, lineNumber, lineStart, printable, textOf } from "../judging/text.ts";
import type { Difference, Turn } from "../judging/verdict.ts";

const WIDTH = 100, HEIGHT = 12, CONTEXT = 2;

/** The first lines of `bytes`. */
export function head(bytes: Uint8Array): string[] {
  const lines = [];
  let at = 0;
  for (; at < bytes.length && lines.length < HEIGHT; at = lineEnd(bytes, at) + 1) {
    lines.push(printable(clip(bytes, at, at).replace(/\r$/, "")));
  }
  if (at < bytes.length) lines.push(`… ${lineNumber(bytes, bytes.length - 1)} lines in all`);
  return lines.length ? lines : ["(empty)"];
}

/** The last `count` lines of `text`. */
export function tail(text: string, count: number): string[] {
  const lines = text.trimEnd().split(/\r?\n/);
  const shown = lines.slice(-count).map((line) =>
    printable(line.length > 3 * WIDTH ? `${line.slice(0, 3 * WIDTH)}…` : line)
  );
  return lines.length > count ? ["…", ...shown] : shown;
}

/** The last lines of a dialogue, each marked with who said it. */
export function dialogue(turns: readonly Turn[], paint: Paint): string[] {
  const lines = turns.flatMap(({ from, text }) => {
    const mark = paint(from === "solver" ? "cyan" : "yellow", `${from.padStart(10)}:`);
    return tail(text, HEIGHT).map((line) => `${mark} ${line}`);
  });
  if (!lines.length) return ["(neither side printed anything)"];
  return lines.length > 3 * HEIGHT ? ["…", ...lines.slice(-3 * HEIGHT)] : lines;
}

/**
 * The lines around the first difference. Lines are paired by position, as the judge pairs them, so
 * the cost does not depend on how much differs.
 */
export function diff(
  output: Uint8Array,
  expected: Uint8Array,
  difference: Difference,
  paint: Paint,
): string[] {
  const show = difference.onlySpace
    ? spelled
    : (text: string) => printable(text.replace(/\r$/, ""));
  const sides = [
    { sign: "-", style: "red", bytes: expected, at: difference.expected },
    { sign: "+", style: "green", bytes: output, at: difference.output },
  ] as const;
  const [wanted, found] = sides.map(({ bytes, at }) => linesFrom(bytes, at, difference.onlySpace));
  const firsts = sides.map(({ bytes, at }) => lineNumber(bytes, at));
  const digits = String(Math.max(...firsts) + HEIGHT).length;
  const row = (sign: string, line: number, text: string): string =>
    `${sign} ${String(line).padStart(digits)} | ${show(text)}`;

  const rows = [];
  for (let i = 1, at = lineStart(output, difference.output); i <= CONTEXT && at > 0; i++) {
    at = lineStart(output, at - 1);
    rows.unshift(paint("dim", row(" ", firsts[1] - i, clip(output, at, at))));
  }
  for (let i = 0; i < Math.max(wanted.length, found.length); i++) {
    const texts = [wanted[i], found[i]];
    const [a, b] = texts.map((text) =>
      difference.onlySpace ? text : text?.trim().split(/\s+/).join()
    );
    if (i && a === b) rows.push(paint("dim", row(" ", firsts[1] + i, found[i])));
    else {
      sides.forEach(({ sign, style }, side) => {
        if (texts[side] !== undefined) {
          rows.push(paint(style, row(sign, firsts[side] + i, texts[side])));
        }
      });
    }
  }
  return rows;
}

/** A few lines, from the one that holds offset `at`. */
function linesFrom(bytes: Uint8Array, at: number, withEnds: boolean): string[] {
  const lines = [];
  for (let start = lineStart(bytes, at); start < bytes.length && lines.length <= 2 * CONTEXT;) {
    const end = lineEnd(bytes, start);
    const text = clip(bytes, start, Math.max(start, at));
    lines.push(withEnds && end < bytes.length ? `${text}\n` : text);
    start = end + 1;
  }
  return lines;
}

/** The line that begins at `start`, cut down to the part around offset `focus`. */
function clip(bytes: Uint8Array, start: number, focus: number): string {
  const end = lineEnd(bytes, start);
  let from = end - start <= WIDTH ? start : Math.max(start, focus - WIDTH / 2);
  let to = Math.min(end, from + WIDTH);
  // A cut must not fall inside a character.
  const continues = (at: number): boolean => bytes[at] >> 6 === 2;
  for (let i = 0; i < 3 && from > start && continues(from); i++) from--;
  for (let i = 0; i < 3 && to < end && continues(to); i++) to++;
  return `${from > start ? "…" : ""}${textOf(bytes, from, to)}${to < end ? "…" : ""}`;
}

function spelled(text: string): string {
  return printable(text).replaceAll(" ", "·").replaceAll("\t", "\\t").replaceAll("\n", "\\n");
}
