export { convolution, convolutionBigint, convolutionExact } from "./convolution.ts";
export {
  bellNumbers,
  bernoulliNumbers,
  partitionNumbers,
  stirlingCycles,
  stirlingSubsets,
  subsetSumCounts,
} from "./counting.ts";
export { extrapolate } from "./extrapolate.ts";
export { maxPlusConvolution, minPlusConvolution } from "./min_plus.ts";
export { type Coefficients, inverseNtt, ntt } from "./ntt.ts";
export { PowerSeries, type SeriesLike } from "./power_series.ts";
export { findRecurrence, recurrenceTerm } from "./recurrences.ts";
export {
  andConvolution,
  gcdConvolution,
  hadamardTransform,
  lcmConvolution,
  mobiusTransform,
  orConvolution,
  subsetConvolution,
  xorConvolution,
  zetaTransform,
} from "./set_convolutions.ts";
