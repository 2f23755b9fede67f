import { type Checker, matrixProduct, matrixRank, transpose } from "../../../mod.ts";

const P = 998244353;

export const check: Checker = ({ input, output }) => {
  const [n, m] = input.ints(2), a = input.rows(n, m), b = input.ints(n);
  const rank = matrixRank(a, P),
    solvable = matrixRank(a.map((row, i) => [...row, b[i]]), P) === rank;
  const count = output.int(), right = solvable ? m - rank : -1;
  if (count !== right) return `the first line is ${count}, not ${right}`;
  if (!solvable) return;
  const rows = output.rows(count + 1, m);
  if (rows.some((row) => row.some((x) => x < 0 || x >= P))) return "an entry is no residue";
  const [image, ...zeros] = matrixProduct(rows, transpose(a), P);
  if (image.some((x, i) => x !== b[i])) return "the solution does not solve the equations";
  if (zeros.some((row) => row.some((x) => x !== 0))) return "a vector is not in the kernel";
  if (matrixRank(rows.slice(1), P) < count) return "the vectors are dependent";
};
