/**
 * The one import that a solver needs: fast input and output, and the library.
 *
 * @module
 */

export * from "./io/mod.ts";
export * from "./algorithms/collections/mod.ts";
export * from "./algorithms/flow/mod.ts";
export * from "./algorithms/geometry/mod.ts";
export * from "./algorithms/graph/mod.ts";
export * from "./algorithms/grid/mod.ts";
export * from "./algorithms/heuristics/mod.ts";
export * from "./algorithms/linear_algebra/mod.ts";
export * from "./algorithms/modular/mod.ts";
export * from "./algorithms/numbers/mod.ts";
export * from "./algorithms/paths/mod.ts";
export * from "./algorithms/polynomials/mod.ts";
export * from "./algorithms/random/mod.ts";
export * from "./algorithms/ranges/mod.ts";
export * from "./algorithms/sequences/mod.ts";
export * from "./algorithms/strings/mod.ts";
export * from "./algorithms/trees/mod.ts";
