// The corners of the convex hull of each set of points.

import { convexHull, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (let cases = input.int(); cases > 0; cases--) {
    const hull = convexHull(input.rows(input.int(), 2));
    out.line(hull.length);
    out.lines(hull);
  }
}

if (import.meta.main) run(solve);
