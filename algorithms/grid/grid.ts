import { checkArity, type Optional, optional } from "../internal/arguments.ts";
import { checkIndex, refuse } from "../internal/checks.ts";
import { type Moves, stepsOf } from "./moves.ts";

/**
 * A rectangle of ASCII characters, as flat bytes. Row `y`, column `x` is cell `y * width + x`, and
 * searches take and give cells by that number.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const grid = new Grid(2, 3, new TextEncoder().encode("S.#" + "..G")); // or Grid.read(input, 2, 3)
 * const [goal] = grid.find("G");
 * assert.deepEqual(grid.position(goal), [1, 2]);
 * assert.equal(grid.at(0, 2), "#");
 * assert.deepEqual(grid.neighbors(goal), [2, 4]);
 * grid.set(goal, "*");
 * assert.deepEqual(grid.rows(), ["S.#", "..*"]);
 * ```
 */
export class Grid {
  /** `cells` is not copied, so a change to it changes the grid. O(1). */
  constructor(readonly height: number, readonly width: number, readonly cells: Uint8Array) {
    if (typeof cells !== "object" || typeof cells[0] === "string") {
      refuse("make a grid", "the cells must be bytes; for the input, use Grid.read()");
    }
    if (height >>> 0 !== height || width >>> 0 !== width || cells.length !== height * width) {
      refuse("make a grid", `${cells.length} cells do not fill ${height} by ${width}`);
    }
  }

  /**
   * Reads `height` rows of `width` characters from a `Reader`. `alphabet` and `aliases` are as for
   * its `grid`. O(cells).
   */
  static read(
    input: {
      grid(
        height: number,
        width: number,
        alphabet?: string,
        aliases?: Record<string, string>,
      ): Uint8Array;
    },
    height: number,
    width: number,
    alphabet?: string,
    aliases?: Record<string, string>,
  ): Grid {
    return new Grid(height, width, input.grid(height, width, alphabet, aliases));
  }

  /** The number of the cell in row `y`, column `x`. O(1). */
  cell(y: number, x: number): number {
    checkIndex(y, this.height);
    checkIndex(x, this.width);
    return y * this.width + x;
  }

  /** The `[y, x]` of a cell. O(1). */
  position(cell: number): [number, number] {
    checkIndex(cell, this.cells.length);
    return [cell / this.width | 0, cell % this.width];
  }

  /** The character in a cell, or in row `y`, column `x`. O(1). */
  at(y: number, x: number): string;
  at(cell: number): string;
  at(cell: number, x?: number): string {
    if (arguments.length === 2) cell = this.cell(cell, x!);
    checkIndex(cell, this.cells.length);
    return String.fromCharCode(this.cells[cell]);
  }

  /** Puts one ASCII character in a cell, or in row `y`, column `x`. O(1). */
  set(cell: number, character: string): void;
  set(y: number, x: number, character: string): void;
  set(cell: number, second: number | string, third?: string): void {
    checkArity(arguments.length, 3);
    if (typeof second === "number") cell = this.cell(cell, second);
    checkIndex(cell, this.cells.length);
    this.cells[cell] = cellCode(typeof second === "number" ? third! : second);
  }

  /** The cells, walls included, that are one of `moves` (by default 4) from `cell`. O(moves). */
  neighbors(cell: number, ...moves: Optional<Moves>): number[] {
    checkIndex(cell, this.cells.length);
    const { height, width } = this, steps = stepsOf(optional<Moves, 4>(cell, moves, 4)), found = [];
    const fromY = cell / width | 0, fromX = cell - fromY * width;
    for (let i = 0; i < steps.length; i += 2) {
      const y = fromY + steps[i], x = fromX + steps[i + 1];
      if (y >= 0 && y < height && x >= 0 && x < width) found.push(y * width + x);
    }
    return found;
  }

  /** The rows as strings, as `out.lines` prints them. O(cells). */
  rows(): string[] {
    const { height, width, cells } = this, rows = [], codes: number[] = [];
    for (let y = 0, cell = 0; y < height; y++) {
      let row = "";
      // A call takes only so many arguments, so a long row is made in pieces.
      for (let x = 0; x < width; x += codes.length) {
        codes.length = Math.min(width - x, 4096);
        for (let i = 0; i < codes.length; i++) codes[i] = cells[cell++];
        row += String.fromCharCode(...codes);
      }
      rows.push(row);
    }
    return rows;
  }

  /** The cells that hold any of `characters`, in order for each character. O(cells) for each. */
  find(characters: string): number[] {
    checkArity(arguments.length, 1);
    const found = [];
    for (const character of characters) {
      const code = character.charCodeAt(0);
      for (let i = -1; (i = this.cells.indexOf(code, i + 1)) >= 0;) found.push(i);
    }
    return found;
  }
}

/** Returns the code of `character`, or throws unless it is one ASCII character. */
export function cellCode(character: string): number {
  if (
    typeof character !== "string" || character.length !== 1 || character < " " || character > "~"
  ) {
    refuse(`use "${character}" as a cell`, "give one ASCII character");
  }
  return character.charCodeAt(0);
}
