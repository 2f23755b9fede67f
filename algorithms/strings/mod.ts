export { lcpArray } from "./lcp_array.ts";
export { manacher } from "./manacher.ts";
export { RollingHash } from "./rolling_hash.ts";
export { suffixArray } from "./suffix_array.ts";
export type { Symbols } from "./symbols.ts";
export { zAlgorithm } from "./z_algorithm.ts";
