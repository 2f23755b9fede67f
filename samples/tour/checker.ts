import type { Checker } from "../../mod.ts";

export const check: Checker = ({ input, output }) => {
  const n = input.int(), [x, y] = input.columns(n, 2), tour = output.ints(n);
  if (new Set(tour).size < n || tour.some((point) => point < 0 || point >= n)) {
    return `The tour must visit each of the points 0 to ${n - 1} once`;
  }
  const legs = tour.map((a, i) => {
    const b = tour[(i + 1) % n];
    return Math.abs(x[a] - x[b]) + Math.abs(y[a] - y[b]);
  });
  return { score: legs.reduce((sum, leg) => sum + leg) };
};
