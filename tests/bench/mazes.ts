import type { Random } from "../../mod.ts";

/** A square map with this share of walls, and room to move in its corners. */
function rows(random: Random, side: number, walls: number) {
  const nearEdge = (i: number) => Math.min(i, side - 1 - i) < side / 8;
  return random.array(
    side,
    (y) =>
      random.array(
        side,
        (x): string => !(nearEdge(y) && nearEdge(x)) && random.chance(walls) ? "#" : ".",
      ),
  );
}

const text = (header: string, cells: string[][]) =>
  [header, ...cells.map((row) => row.join("")), ""].join("\n");

/** An input of ABC007 C, from one corner to the opposite one. */
export function abc007Input(random: Random, side: number, walls: number) {
  return text(`${side} ${side}\n1 1\n${side} ${side}`, rows(random, side, walls));
}

/** An input of MAZE, with the start, a star and the exit in three corners. */
export function mazeInput(random: Random, side: number, walls: number, k = 3) {
  const cells = rows(random, side, walls);
  [cells[0][0], cells[side - 1][0], cells[side - 1][side - 1]] = "v*G";
  return text(`${side} ${side} ${k}`, cells);
}
