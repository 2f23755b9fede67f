import { type Checker, convexHull } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  for (let cases = input.int(); cases > 0; cases--) {
    const points = input.rows(input.int(), 2), given = output.rows(output.int(), 2).map(String);
    const hull = (expected?.rows(expected.int(), 2) ?? convexHull(points)).map(String);
    if (given.length !== hull.length) {
      return `there are ${hull.length} corners, not ${given.length}`;
    }
    const start = hull.indexOf(given[0]);
    const wrong = given.find((corner, i) => corner !== hull[(start + i) % hull.length]);
    if (wrong) return `(${wrong}) is not the next corner`;
  }
};
