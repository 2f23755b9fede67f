import { BitMatrix, type Checker } from "../../../mod.ts";

export const check: Checker = ({ input, output }) => {
  const [n, m] = input.ints(2), rows = input.words(n), b = input.word(), a = BitMatrix.from(rows);
  const rank = a.rank(),
    solvable = BitMatrix.from(rows.map((row, i) => row + b[i])).rank() === rank;
  const count = output.int(), right = solvable ? m - rank : -1;
  if (count !== right) return `the first line is ${count}, not ${right}`;
  if (!solvable) return;
  const words = output.words(count + 1);
  if (words.some((word) => word.length !== m || /[^01]/.test(word))) {
    return `a row is not ${m} bits`;
  }
  const [image, ...zeros] = BitMatrix.from(words).mul(a.transpose()).lines();
  if (image !== b) return "the solution does not solve the equations";
  if (zeros.some((row) => row.includes("1"))) return "a vector is not in the kernel";
  if (BitMatrix.from(words.slice(1)).rank() < count) return "the vectors are dependent";
};
