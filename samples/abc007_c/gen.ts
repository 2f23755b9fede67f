// Maps within the judge's rules: a walled border, and a goal that the start can reach.
import { Grid, gridBfs, inputText, type Random, randomGrid } from "../../mod.ts";

export function generate(random: Random, size: number): string {
  const side = Math.min(48, 1 + Math.ceil(Math.sqrt(size)));
  const height = random.int(1, side + 1), width = random.int(1, side + 1);
  const inner = randomGrid(random, height, width, { cells: random.pick(["..#", ".....#"]) });
  const border = "#".repeat(width + 2), rows = [border, ...inner.map((row) => `#${row}#`), border];

  const grid = new Grid(height + 2, width + 2, new TextEncoder().encode(rows.join("")));
  const floor = grid.find(".");
  if (floor.length === 0) return generate(random, size);
  const start = random.pick(floor), { distances } = gridBfs(grid, start);
  const goals = floor.filter((cell) => cell !== start && distances[cell] < Infinity);
  if (goals.length === 0) return generate(random, size);

  const place = (cell: number): number[] => grid.position(cell).map((i) => i + 1);
  return inputText([grid.height, grid.width], place(start), place(random.pick(goals)), ...rows);
}
