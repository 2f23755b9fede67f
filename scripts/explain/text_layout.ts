import type { Grid } from "../../mod.ts";
import type { Paint } from "../cli/colour.ts";
import { cellsAlong } from "./page/geometry.ts";

// By the sides of a cell that a route crosses: 1 right, 2 down, 4 left, 8 up.
const LINES = " ─│┌──┐┬│└│├┘┴┤┼";

/** The rows of a grid, as it was read. */
export function rowsOf({ height, width, cells }: Grid): string[] {
  const text = new TextDecoder().decode(cells);
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
}

/** Draws a line through `corners` on a grid, two columns to a cell. `marks` stay on top of it. */
export function routePicture(
  grid: Grid,
  corners: readonly number[],
  marks: ReadonlyMap<number, string>,
  paint: Paint,
): string[] {
  const { width } = grid, sides = new Uint8Array(grid.cells.length);
  const cells = cellsAlong(corners, width);
  for (let i = 1; i < cells.length; i++) {
    const first = Math.min(cells[i - 1], cells[i]), second = Math.max(cells[i - 1], cells[i]);
    const side = second - first === width ? 2 : 1;
    sides[first] |= side;
    sides[second] |= side << 2;
  }
  const symbol = (cell: number): string => {
    if (marks.has(cell)) return paint("yellow", marks.get(cell)!);
    if (sides[cell]) return paint("cyan", LINES[sides[cell]]);
    return grid.at(cell) === "#" ? "#" : paint("dim", ".");
  };
  return rowsOf(grid).map((row, y) =>
    Array.from(row, (_, x) => {
      const cell = y * width + x;
      return symbol(cell) + (sides[cell] & 1 ? paint("cyan", "─") : " ");
    }).join("").trimEnd()
  );
}

/** Lines up columns. `align` has `<` or `>` for each; a column past its end is left as it is. */
export function table(align: string, rows: readonly (readonly (string | number)[])[]): string[] {
  const widths = Array.from(
    align,
    (_, column) => rows.reduce((most, row) => Math.max(most, `${row[column]}`.length), 0),
  );
  return rows.map((row) =>
    row.map((value, column) =>
      `${value}`[align[column] === ">" ? "padStart" : "padEnd"](widths[column] ?? 0)
    ).join("  ").trimEnd()
  );
}

/** Joins sections, each a heading and its lines, into one text. */
export function sections(paint: Paint, ...parts: [string, readonly string[]][]): string {
  return parts.map(([heading, lines]) =>
    `${paint("bold", heading)}\n${lines.map((line) => `  ${line}\n`).join("")}`
  ).join("\n");
}

/** JSON with a line for each field, and for each item of a field that is a list. */
export function jsonLines(fields: Record<string, unknown>): string {
  const lines = Object.entries(fields).map(([name, value]) => {
    const text = Array.isArray(value) && value.length > 0
      ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}\n  ]`
      : JSON.stringify(value);
    return `  "${name}": ${text}`;
  });
  return `{\n${lines.join(",\n")}\n}\n`;
}
