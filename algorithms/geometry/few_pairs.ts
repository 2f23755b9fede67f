import { squaresApart } from "./exact.ts";
import type { Point } from "./point.ts";

/** Up to this many points, trying every pair beats a sort. */
export const FEW_POINTS = 8;

/** The indices `i < j` of the closest pair of two or more points or, if `way` is 1, the furthest. */
export function tryEveryPair(points: ArrayLike<Point>, way: -1 | 1): [i: number, j: number] {
  let first = 0, second = 1;
  for (let j = 2; j < points.length; j++) {
    for (let i = 0; i < j; i++) {
      const apart = squaresApart(points[i], points[j], points[first], points[second]);
      if (way * apart > 0) first = i, second = j;
    }
  }
  return [first, second];
}
