import { oneLine } from "./header.ts";
import { prune } from "./prune.ts";

/** A module in esbuild's output. */
export interface Section {
  /** What esbuild calls it, which is a local path. */
  readonly input: string;
  /** What a submission calls it. */
  readonly label: string;
  readonly inKit: boolean;
}

/** A line of a build. */
export interface CodeLine {
  readonly text: string;
  /** Its index in esbuild's output, if it comes from there. */
  readonly from?: number;
  readonly section?: Section;
}

/** Splits esbuild's output into lines, each with the module that it belongs to. */
export function linesOf(code: string, sections: readonly Section[]): CodeLine[] {
  const byComment = new Map(sections.map((section) => [commentOf(section), section]));
  let section: Section | undefined;
  return code.trimEnd().split("\n").map((text, from) => {
    section = byComment.get(text) ?? section;
    return { text, from, section };
  });
}

/**
 * Puts the code in a function. There V8 can tell which of esbuild's `var`s never change, and folds
 * them into optimised code; at the top level it assumes that any may.
 */
export function wrap(
  lines: readonly CodeLine[],
  { strict, awaits }: { strict: boolean; awaits: boolean },
): CodeLine[] {
  const require = 'typeof require === "function" ? require : (id) => process.getBuiltinModule(id)';
  return [
    { text: `(${awaits ? "async " : ""}function (require) {${strict ? ' "use strict";' : ""}` },
    ...lines,
    { text: `})(${require});` },
  ];
}

/** Readies code for a judge: no local path, and of the kit only the code that is used. */
export function forSubmission(lines: readonly CodeLine[]): CodeLine[] {
  // The kit has no string that spans lines, so in its code these are always comments and blanks.
  const remark = /^\s*(\/\/|\/\*\*|\*[ /]|\*?$)/;
  const code = lines.filter(({ text, section }) => !section?.inKit || !remark.test(text));
  // Before the first module come esbuild's own helpers, which call no method of the kit.
  const marked = code.map((line) => ({ ...line, inKit: line.section?.inKit ?? true }));
  return prune(marked).flatMap(({ text, from, section }, i, kept) => {
    if (!section) return { text, from };
    const heading = `// ${oneLine(section.label)}`;
    if (text === commentOf(section)) text = heading;
    // A module that is loaded lazily is also named in a string.
    text = text.split(`${JSON.stringify(section.input)}(`).join(
      `${JSON.stringify(section.label)}(`,
    );
    const starts = section !== kept[i - 1]?.section;
    if (!section.inKit) {
      const gap = starts && kept[i - 1]?.text ? [{ text: "" }] : [];
      return [...gap, { text, from, section }];
    }
    const line = { text: compact(text), from, section };
    return starts ? [{ text: "" }, { text: heading }, line] : line;
  });
}

function compact(text: string): string {
  return text.replaceAll("/* @__PURE__ */ ", "").replace(
    /^ +/,
    (indent) => "\t".repeat(indent.length / 2),
  );
}

function commentOf({ input }: Section): string {
  const escapes = { "\n": "\\n", "\r": "\\r", "\u2028": "\\u2028", "\u2029": "\\u2029" };
  return `// ${input.replace(/[\n\r\u2028\u2029]/g, (end) => escapes[end as "\n"])}`;
}
