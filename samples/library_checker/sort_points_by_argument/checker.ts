import { type Checker, compareAngles } from "../../../mod.ts";

export const check: Checker = ({ input, output }) => {
  const n = input.int(), points = input.rows(n, 2), sorted = output.rows(n, 2);
  const listed = (rows: number[][]) => rows.map(String).sort().join(" ");
  if (listed(points) !== listed(sorted)) return "these are not the given points";
  const early = sorted.findIndex((p, i) => i > 0 && compareAngles(sorted[i - 1], p) > 0);
  if (early !== -1) return `point ${early} has a smaller angle than the one before`;
};
