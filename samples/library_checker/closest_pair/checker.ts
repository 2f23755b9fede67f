import { type Checker, closestPair, squaredDistance } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  for (let cases = input.int(); cases > 0; cases--) {
    const points = input.rows(input.int(), 2, "bigint"), [i, j] = output.ints(2);
    if (i === j || !points[i] || !points[j]) return `${i} and ${j} are not two of the points`;
    const [a, b] = expected?.ints(2) ?? closestPair(points)!;
    if (squaredDistance(points[a], points[b]) < squaredDistance(points[i], points[j])) {
      return `${a} and ${b} are nearer than ${i} and ${j}`;
    }
  }
};
