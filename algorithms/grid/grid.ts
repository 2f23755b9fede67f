import { checkIndex, refuse } from "../internal/checks.ts";

/**
 * A rectangle of ASCII characters, as flat bytes. Row `y`, column `x` is cell `y * width + x`, and
 * searches take and give cells by that number.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const grid = new Grid(2, 3, new TextEncoder().encode("S.#" + "..G")); // or input.grid(2, 3)
 * const [goal] = grid.find("G");
 * assert.deepEqual(grid.position(goal), [1, 2]);
 * assert.equal(grid.at(grid.cell(0, 2)), "#");
 * ```
 */
export class Grid {
  /** `cells` is not copied, so a change to it changes the grid. O(1). */
  constructor(readonly height: number, readonly width: number, readonly cells: Uint8Array) {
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

  /** The character in a cell. O(1). */
  at(cell: number): string {
    checkIndex(cell, this.cells.length);
    return String.fromCharCode(this.cells[cell]);
  }

  /** The cells that hold any of `characters`, in order for each character. O(cells) for each. */
  find(characters: string): number[] {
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
  if (!/^[ -~]$/.test(character)) {
    refuse(`use "${character}" as a cell`, "give one ASCII character");
  }
  return character.charCodeAt(0);
}
