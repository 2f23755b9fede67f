export { FenwickTree } from "./fenwick_tree.ts";
export { type AffineTree, LazySegmentTree } from "./lazy_segment_tree.ts";
export type {
  Affine,
  Columns,
  FieldMonoid,
  LazyFieldMonoid,
  LazyMonoid,
  Monoid,
} from "./monoid.ts";
export { SegmentTree } from "./segment_tree.ts";
export { SparseTable } from "./sparse_table.ts";
