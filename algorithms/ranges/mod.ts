export { FenwickTree } from "./fenwick_tree.ts";
