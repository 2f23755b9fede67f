// Looking up a place needs no package, so a run that passes loads none.

/** A generated column; then the index of a source, and a line and a column in it. All from 0. */
export type Segment = [start: number, source: number, line: number, column: number];

/** A decoded source map, whose sources are absolute paths or URLs. */
export interface SourceMap {
  readonly sources: readonly string[];
  /** The segments of each generated line. */
  readonly lines: readonly Segment[][];
}

/** A place in a source file. Both numbers count from 1. */
export interface Origin {
  readonly source: string;
  readonly line: number;
  readonly column: number;
}

/** The source of code that no one wrote, such as the wrapper. Deno takes `ext:` for its own. */
export const NO_SOURCE = "ext:cpkit/bundle";

/** Where a place in the generated code came from. As in a parser, only `line` counts from 1. */
export function originOf(
  { sources, lines }: SourceMap,
  { line, column }: { readonly line: number; readonly column: number },
): Origin | undefined {
  const segments = lines[line - 1] ?? [];
  const found = segments.findLast(([start]) => start <= column) ?? segments[0];
  if (!found || sources[found[1]] === NO_SOURCE) return;
  return { source: sources[found[1]], line: found[2] + 1, column: found[3] + 1 };
}
