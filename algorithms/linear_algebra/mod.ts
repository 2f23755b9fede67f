export { matrixPower, matrixProduct, type Rows } from "./matrix.ts";
