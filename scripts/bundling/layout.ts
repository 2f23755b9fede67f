import { header, oneLine } from "./header.ts";

/** A module in esbuild's output. */
export interface Section {
  /** What esbuild calls it, which is a local path. */
  readonly input: string;
  /** What a submission calls it. */
  readonly label: string;
  readonly inKit: boolean;
  readonly bytes: number;
}

/** Generated code, and for each of its lines the line of esbuild's output, or -1. */
export interface Layout {
  readonly lines: string[];
  readonly from: number[];
}

/**
 * Puts the code in a function. There V8 can tell which of esbuild's `var`s never change, and folds
 * them into optimised code; at the top level it assumes that any may.
 */
export function wrap(
  code: string,
  { strict, awaits }: { strict: boolean; awaits: boolean },
): Layout {
  const body = code.trimEnd().split("\n");
  const opening = [`(${awaits ? "async " : ""}(require) => {${strict ? ' "use strict";' : ""}`];
  const closing =
    '})(typeof require === "function" ? require : (name) => process.getBuiltinModule(name));';
  return { lines: [...opening, ...body, closing], from: [-1, ...body.keys(), -1] };
}

/** Readies code for a judge: a header, no local path, and none of the kit's comments. */
export function forSubmission(
  { lines, from }: Layout,
  sections: readonly Section[],
  solver: string,
  target: string,
): Layout {
  const opening = header(solver, target);
  const result = { lines: opening, from: opening.map(() => -1) };
  const byComment = new Map(sections.map((section) => [commentOf(section.input), section]));
  let section: Section | undefined;
  lines.forEach((line, i) => {
    const starts = byComment.get(line);
    section = starts ?? section;
    if (starts) line = `// ${oneLine(starts.label)}`;
    // The kit has no string that spans lines, so in its code this is always a comment.
    else if (section?.inKit && /^\s*(\/\/|\/\*\*|\*[ /]|\*$)/.test(line)) return;
    else if (section?.inKit) line = line.replaceAll("/* @__PURE__ */ ", "");
    // A module that is loaded lazily is also named in a string.
    const name = section && JSON.stringify(section.input);
    if (name && line.includes(`${name}(`)) {
      line = line.split(name).join(JSON.stringify(section!.label));
    }
    result.lines.push(line);
    result.from.push(from[i]);
  });
  return result;
}

function commentOf(input: string): string {
  const escapes = { "\n": "\\n", "\r": "\\r", "\u2028": "\\u2028", "\u2029": "\\u2029" };
  return `// ${input.replace(/[\n\r\u2028\u2029]/g, (end) => escapes[end as "\n"])}`;
}
