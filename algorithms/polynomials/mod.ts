export { convolution, convolutionBigint, convolutionExact } from "./convolution.ts";
export { type Coefficients, inverseNtt, ntt } from "./ntt.ts";
