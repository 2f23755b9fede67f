import { type Checker, longestIncreasingSubsequence } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const values = input.ints(input.int());
  const longest = expected?.int() ?? longestIncreasingSubsequence(values).length;
  const length = output.int();
  if (length !== longest) return `the length is ${length}, not ${longest}`;
  const indices = output.ints(length);
  for (const [k, i] of indices.entries()) {
    if (i < 0 || i >= values.length) return `index ${i} is out of range`;
    if (k === 0) continue;
    if (indices[k - 1] >= i) return `index ${i} follows index ${indices[k - 1]}`;
    if (values[indices[k - 1]] >= values[i]) return `the values do not increase at index ${i}`;
  }
};
