// Mazes with short runs and few walls, since most others have no route.
import { inputText, type Random, randomGrid } from "../../mod.ts";

export function generate(random: Random, size: number): string {
  const side = 2 + Math.ceil(Math.sqrt(size));
  const height = random.int(1, side + 1), width = random.int(3, side + 1);
  const minRun = random.int(1, 1 + Math.ceil(Math.min(height, width) / 3));
  const cells = random.pick([".........#", "........##*", "............#☆"]);
  const once = `G*${random.pick("^v<>")}`;
  return inputText([height, width, minRun], ...randomGrid(random, height, width, { cells, once }));
}
