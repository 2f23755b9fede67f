import { join } from "node:path";
import { kitRoot } from "../../../scripts/workspace/roots.ts";

export const example = join(kitRoot, "samples/abc007_c/example.in");
export const article = join(kitRoot, "samples/maze/article.in");

/** An ABC007 C map with no walls, from one corner to the opposite one. */
export function openMap(height: number, width: number) {
  return `${height} ${width}\n1 1\n${height} ${width}\n${`${".".repeat(width)}\n`.repeat(height)}`;
}

/** A square maze with K = 1 and no walls, where every other cell than the two ends is `fill`. */
export function openMaze(side: number, fill: string) {
  const cells = `>${fill.repeat(side * side - 2)}G`;
  return `${side} ${side} 1\n${cells.replace(new RegExp(`.{${side}}`, "g"), "$&\n")}`;
}
