export { combinations, nextPermutation, permutations, subsets } from "./arrangements.ts";
export { binarySearch, binarySearchBigint, binarySearchReal } from "./binary_search.ts";
export { lowerBound, upperBound } from "./bounds.ts";
export { compress, type Compressed } from "./compress.ts";
export { longestIncreasingSubsequence } from "./increasing_subsequence.ts";
export { PrefixSums, PrefixSums2D } from "./prefix_sums.ts";
export { runLengths } from "./run_lengths.ts";
export { argsort, sort } from "./sort.ts";
export { max, min, sum } from "./totals.ts";
