export { type Bit, BitMatrix } from "./bit_matrix.ts";
export { characteristicPolynomial } from "./characteristic.ts";
export {
  determinant,
  type LinearSolutions,
  matrixInverse,
  matrixRank,
  solveLinear,
} from "./elimination.ts";
export type { Scalars } from "./fields.ts";
export { matrixPower, matrixProduct } from "./matrix.ts";
export type { Rows } from "./rows.ts";
