import { cellCode } from "./grid.ts";

/** Which cells of a grid are walls. A wall is never reached, not even as a source. */
export interface WallOptions {
  /** The characters of the walls, if any. By default, `#`. */
  readonly walls?: string;
  /** The same, for exactly one character. */
  readonly wall?: string;
}

// The last table is kept, since making one costs more than searching a small grid.
let last: { walls: string; table: Uint8Array } | undefined;

/** For each byte, 1 if it is a wall, else 0. The table is shared, and must not be changed. */
export function wallTable(
  { wall, walls = wall === undefined ? "#" : "" }: WallOptions,
): Uint8Array {
  if (wall !== undefined) walls = [...walls, String.fromCharCode(cellCode(wall))].join("");
  if (last?.walls === walls) return last.table;
  const table = new Uint8Array(256);
  for (const character of walls) table[cellCode(character)] = 1;
  // An array of characters serves too, but may change before the next call.
  if (typeof walls === "string") last = { walls, table };
  return table;
}
