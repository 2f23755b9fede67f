import { fc } from "./property.ts";

/** Rectangles of up to `side` by `side` cells, each drawn from `cells`, as rows. */
export function maps(cells: string, side: number) {
  const length = fc.integer({ min: 1, max: side });
  return fc.tuple(length, length).chain(([height, width]) =>
    fc.array(fc.string({ unit: fc.constantFrom(...cells), minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    })
  );
}

/** `rows` with `character` in the cell numbered `cell`. */
export function withCell(rows: string[], cell: number, character: string) {
  return rows.map((row, y) =>
    row.replace(/./g, (old, x) => y * row.length + x === cell ? character : old)
  );
}
