import { checkArity } from "../internal/arguments.ts";
import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { shown } from "../internal/comparator.ts";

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

// The letters of each of the rook's moves.
const LETTERS = ["RE>", "DSv", "UN^", "LW<"];

/**
 * The `[dy, dx]` of one of `UDLR`, `NSWE` or `^v<>`. Rows count downwards, so `U` is `[-1, 0]`; on a
 * plane whose y grows upwards, subtract `dy`. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([..."UE<"].map(direction), [[-1, 0], [0, 1], [0, -1]]);
 * ```
 */
export function direction(letter: string): [dy: number, dx: number] {
  const i = letter?.length === 1 ? LETTERS.findIndex((letters) => letters.includes(letter)) : -1;
  if (i < 0) refuse(`use direction ${shown(letter)}`, "it is not one of UDLR, NSWE or ^v<>");
  return [ROOK[2 * i], ROOK[2 * i + 1]];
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
