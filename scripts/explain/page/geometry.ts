/** The `[dy, dx]` of each heading. */
export const DIRECTIONS = [[0, 1], [1, 0], [0, -1], [-1, 0]] as const;

export const HEADING_NAMES = ["right", "down", "left", "up"] as const;

export const ARROWS = "→↓←↑";

/** What one step adds to a cell's number, on a straight run between two cells. */
export function stride(from: number, to: number, width: number): number {
  return Math.sign(to - from) * (Math.abs(to - from) < width ? 1 : width);
}

/** Every cell of a route that goes straight from each of `corners` to the next. */
export function cellsAlong(corners: readonly number[], width: number): number[] {
  const cells = corners.slice(0, 1);
  for (let i = 1; i < corners.length; i++) {
    const step = stride(corners[i - 1], corners[i], width);
    for (let cell = corners[i - 1]; cell !== corners[i];) cells.push(cell += step);
  }
  return cells;
}
