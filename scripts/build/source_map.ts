/** A standard source map, whose sources are absolute paths or URLs. */
export interface SourceMap {
  readonly version: 3;
  readonly sources: readonly string[];
  readonly names: readonly string[];
  readonly mappings: string;
  /** For each line of the file, the line of `mappings` that describes it, or -1. */
  readonly x_lines?: readonly number[];
}

/** A place in a file. Both numbers count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A place in a source file. */
export interface Origin extends Position {
  readonly source: string;
}

/** Decodes `map` into a function that says where a place in the generated code came from. */
export function origins(map: SourceMap): (position: Position) => Origin | undefined {
  let source = 0, line = 0, column = 0;
  const rows = map.mappings.split(";").map((row) => {
    let start = 0;
    return row.split(",").filter(Boolean).map(decodeSegment).map((steps) => ({
      start: start += steps[0],
      source: map.sources[source += steps[1] ?? 0],
      line: (line += steps[2] ?? 0) + 1,
      column: (column += steps[3] ?? 0) + 1,
    }));
  });
  return ({ line, column }) => {
    const row = rows[map.x_lines ? map.x_lines[line - 1] : line - 1] ?? [];
    return row.findLast(({ start }) => start < column) ?? row[0];
  };
}

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// Each number takes five bits a character, lowest first, with its sign in the lowest bit. The
// sixth bit says that more follow.
function decodeSegment(segment: string): number[] {
  const numbers = [];
  let value = 0, shift = 0;
  for (const character of segment) {
    const digit = BASE64.indexOf(character);
    value |= (digit & 31) << shift;
    shift += 5;
    if (digit & 32) continue;
    numbers.push(value & 1 ? -(value >> 1) : value >> 1);
    value = shift = 0;
  }
  return numbers;
}
