// Finds the formats in a statement, and the layouts that they may mean.

import { constant, named, Unclear } from "../math/expr.ts";
import { type Block, type Section, sectionsAbout } from "../text.ts";
import { buildScope, type Format, isPlaceholder } from "./build.ts";
import { fold } from "./fold.ts";
import type { Scope } from "./layout.ts";
import { formatLines, namesIn, type Piece, piecesOf } from "./pieces.ts";

/** In characters, for all the formats of a task. Real ones have a few hundred. */
const LONGEST = 3000;
const TAGGED = /^(\d+|[-+?!*=])(?: (.*))?$/;

/**
 * The few layouts that the statement's formats may mean, likeliest first. They differ in which runs
 * of characters are words, since spaces in a format say little about that.
 */
export function layoutsOf(sections: readonly Section[]): Scope[] {
  const format = formatOf(sections), letters: string[] = [];
  const layout = (flipped: number): Scope =>
    buildScope(format, ({ joined }, { letter }) => {
      if (!letters.includes(letter)) letters.push(letter);
      return joined !== Boolean(flipped >> Math.min(letters.indexOf(letter), 3) & 1);
    });
  const asWritten = layout(0);
  return Array.from(
    { length: 2 ** Math.min(letters.length, 4) },
    (_, i) => i ? layout(i) : asWritten,
  );
}

function formatOf(sections: readonly Section[]): Format {
  const blocks = sectionsAbout("input", sections), written = presIn(blocks);
  if (written.length === 0) throw new Unclear("the statement shows no format of the input");
  if (written.join().length > LONGEST) throw new Unclear("its format is too long");
  const [main, ...others] = written.map(formatLines);
  // Queries that have no format of their own are spelled out where they are explained.
  const records = others.length === 0 && /^[A-Za-z]{4,}_/.test(main.at(-1) ?? "")
    ? queriesIn(blocks) ?? queriesIn(sectionsAbout("task", sections)) ?? []
    : others.flatMap((lines) =>
      lines.every((line) => TAGGED.test(line)) ? lines.map((line) => [line]) : [lines]
    );
  const names = new Set(namesIn([main, ...records].flat()));

  const plain = (lines: readonly string[]): Format => ({
    pieces: fold(piecesOf(lines, names)),
    records: [],
  });
  const tagged = ([head, ...lines]: readonly string[]): Format => {
    const [, tag, rest] = TAGGED.exec(head) ?? /^([A-Z]) (.*)/.exec(head) ?? [];
    if (!tag) throw new Unclear("its queries do not begin with their kinds");
    return { ...plain(rest ? [rest, ...lines] : lines), tag };
  };
  const nest = (outer: readonly string[], inner: readonly (readonly string[])[]): Format => {
    const { pieces } = plain(outer), [first, ...rest] = inner;
    if (!first) return { pieces, records: [] };
    const isCase = !TAGGED.test(first[0] ?? "") &&
      (rest.length === 0 || plain(first).pieces.some(isPlaceholder));
    const records = isCase ? [nest(first, rest)] : inner.map(tagged);
    if (new Set(records.map(({ tag }) => tag)).size < records.length) {
      throw new Unclear("two of its kinds of query begin alike");
    }
    // After a lone count come that many records, whether the format leaves them out or miscounts them.
    const isLone = /^\w+$/.test(outer[0] ?? "") && pieces.slice(1).every(isPlaceholder) &&
      pieces.length < 3;
    return { pieces: isLone ? [pieces[0], placeholder(outer[0])] : pieces, records };
  };
  return nest(main, records);
}

function presIn(blocks: readonly Block[]): string[] {
  return blocks.filter(({ pre }) => pre).map(({ text }) => text);
}

function placeholder(count: string): Piece {
  const line: Piece = {
    kind: "line",
    body: [{ kind: "cell", letter: "case", index: [], joined: false }],
  };
  return {
    kind: "run",
    counter: "@",
    first: constant(1),
    last: named(count),
    body: [line],
    joined: false,
  };
}

function queriesIn(blocks: readonly Block[]): string[][] | undefined {
  const spans = blocks.slice(0, 200).flatMap(({ pre, text }) =>
    text.length > LONGEST
      ? []
      : pre
      ? [text]
      : text.match(/`[^`]+`|\$[^$]+\$(?: \$[^$]+\$)*/g) ?? []
  );
  const kinds = new Map<string, string>();
  for (const span of spans) {
    const [line = ""] = formatLines(span.replaceAll("`", "")), tag = TAGGED.exec(line)?.[1];
    const isQuery = /^\S( [A-Za-z]\w*){1,9}$/.test(line) || line === tag && span.startsWith("`");
    if (tag && isQuery && line.length > (kinds.get(tag)?.length ?? 0)) kinds.set(tag, line);
  }
  return kinds.size > 1 && kinds.size < 10
    ? [...kinds.values()].sort().map((line) => [line])
    : undefined;
}
