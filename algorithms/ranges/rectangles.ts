import { refuse } from "../internal/checks.ts";
import { checkInteger } from "../internal/integers.ts";

/** Throws unless `[x1, x2) × [y1, y2)` has integer corners in order. It may be empty. */
export function checkRectangle(x1: number, y1: number, x2: number, y2: number): void {
  checkInteger(x1);
  checkInteger(y1);
  checkInteger(x2);
  checkInteger(y2);
  if (x1 > x2 || y1 > y2) {
    refuse(`use the rectangle ${x1}, ${y1}, ${x2}, ${y2}`, "it needs x1 <= x2 and y1 <= y2");
  }
}
