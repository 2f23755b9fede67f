import { checkOptions } from "../internal/arguments.ts";
import { checkSize, refuse } from "../internal/checks.ts";
import type { Random } from "./random.ts";

/** What `randomGrid` fills a grid with. */
export interface RandomGridOptions {
  /** The characters to draw from, where a repeated one is that much likelier. By default `..#`. */
  readonly cells?: string;
  /** Characters that are each put on one cell of their own, such as a start and a goal. */
  readonly once?: string;
}

/**
 * The rows of a grid of characters. O(height × width).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Random } from "./random.ts";
 *
 * const rows = randomGrid(new Random(1), 2, 3, { cells: "...#", once: "SG" });
 * assert.match(rows.join("\n"), /^[.#SG]{3}\n[.#SG]{3}$/);
 * ```
 */
export function randomGrid(
  random: Random,
  height: number,
  width: number,
  options: RandomGridOptions = {},
): string[] {
  checkOptions(options, "cells", "once");
  const { cells = "..#", once = "" } = options;
  checkSize(height);
  checkSize(width);
  const area = height * width, alphabet = [...cells], marks = [...once];
  if (marks.length > area) refuse(`place "${once}"`, `the grid has only ${area} cells`);
  const grid = random.array(area, () => random.pick(alphabet));
  random.distinct(marks.length, 0, area).forEach((cell, i) => grid[cell] = marks[i]);
  return random.array(height, (y) => grid.slice(y * width, (y + 1) * width).join(""));
}
