/**
 * The one import that a solver needs: fast input and output, and the library.
 *
 * @module
 */

export * from "./io/mod.ts";
export * from "./algorithms/collections/mod.ts";
export * from "./algorithms/flow/mod.ts";
export * from "./algorithms/graph/mod.ts";
export * from "./algorithms/math/mod.ts";
export * from "./algorithms/random/mod.ts";
export * from "./algorithms/ranges/mod.ts";
export * from "./algorithms/search/mod.ts";
export * from "./algorithms/sequences/mod.ts";
export * from "./algorithms/strings/mod.ts";
export * from "./algorithms/trees/mod.ts";
