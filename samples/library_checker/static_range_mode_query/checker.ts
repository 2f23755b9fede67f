import { type Checker, rangeModes, WaveletMatrix } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const n = input.int(), queries = input.int(), values = input.ints(n);
  const ranges = input.rows(queries, 2), matrix = new WaveletMatrix(values);
  const modes = expected?.rows(queries, 2) ?? rangeModes(values, ranges);
  for (const [q, [l, r]] of ranges.entries()) {
    const value = output.int(), count = output.int(), most = modes[q][1];
    if (count !== most) return `query ${q}: the count is ${count}, not ${most}`;
    const found = matrix.count(l, r, value);
    if (found !== count) return `query ${q}: ${value} occurs ${found} times, not ${count}`;
  }
};
