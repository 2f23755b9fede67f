import { checkArity } from "../internal/arguments.ts";
import { checkIndex, checkSize, refuse } from "../internal/checks.ts";

/** 4 for right, down, up and left; 8 to add the diagonals; or a list of `[dy, dx]`. */
export type Moves = 4 | 8 | Iterable<readonly number[]>;

const ROOK = [0, 1, 1, 0, -1, 0, 0, -1];
const KING = [0, 1, 1, 0, -1, 0, 0, -1, 1, 1, 1, -1, -1, 1, -1, -1];

/** `moves` as a flat list: dy, dx, dy, dx and so on. */
export function stepsOf(moves: Moves): readonly number[] {
  if (moves === 4) return ROOK;
  if (moves === 8) return KING;
  const steps = [];
  for (const move of typeof moves === "object" ? moves : [[]]) {
    const dy = move?.[0], dx = move?.[1];
    if (move?.length !== 2 || (dy | 0) !== dy || (dx | 0) !== dx) {
      refuse("use the moves", "give 4, 8, or pairs of integers [dy, dx]");
    }
    steps.push(dy, dx);
  }
  return steps;
}

/**
 * The `[y, x]` of each cell that is one of `moves` (by default 4) from row `y`, column `x`, and is
 * inside a grid of that height and width. O(moves).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(neighbors(0, 0, 2, 3), [[0, 1], [1, 0]]);
 * assert.equal(neighbors(0, 1, 2, 3, 8).length, 5);
 * ```
 */
export function neighbors(
  y: number,
  x: number,
  height: number,
  width: number,
  moves?: Moves,
): [y: number, x: number][] {
  checkArity(arguments.length, 5);
  checkSize(height);
  checkSize(width);
  checkIndex(y, height);
  checkIndex(x, width);
  const steps = stepsOf(arguments.length > 4 ? moves! : 4), found: [number, number][] = [];
  for (let i = 0; i < steps.length; i += 2) {
    const toY = y + steps[i], toX = x + steps[i + 1];
    if (toY >= 0 && toY < height && toX >= 0 && toX < width) found.push([toY, toX]);
  }
  return found;
}
