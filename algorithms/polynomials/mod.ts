export { convolution, convolutionBigint, convolutionExact } from "./convolution.ts";
