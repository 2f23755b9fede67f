import { assignment, type Checker } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const n = input.int(), costs = Array.from({ length: n }, () => input.ints(n));
  const claimed = output.int(), columns = output.ints(n);
  if (new Set(columns.filter((column) => column >= 0 && column < n)).size < n) {
    return "the columns are not a permutation";
  }
  const total = columns.reduce((sum, column, row) => sum + costs[row][column], 0);
  if (total !== claimed) return `the columns cost ${total}, not ${claimed}`;
  const least = expected?.int() ?? assignment(costs).cost;
  if (total !== least) return `the least cost is ${least}, not ${total}`;
};
