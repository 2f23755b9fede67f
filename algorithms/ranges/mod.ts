export { areaOfUnion } from "./area_of_union.ts";
export { AssignSegmentTree } from "./assign_segment_tree.ts";
export { ConvexHullTrick } from "./convex_hull_trick.ts";
export { FenwickTree } from "./fenwick_tree.ts";
export { FoldingDeque } from "./folding_deque.ts";
export { type AffineTree, LazySegmentTree } from "./lazy_segment_tree.ts";
export { LiChaoTree } from "./li_chao_tree.ts";
export { type EnvelopeOptions } from "./lines.ts";
export { mo, type MoWindow, type RangeList } from "./mo.ts";
export type {
  Affine,
  Columns,
  FieldMonoid,
  LazyFieldMonoid,
  LazyMonoid,
  Monoid,
} from "./monoid.ts";
export { rangeInversions } from "./range_inversions.ts";
export { rangeModes } from "./range_modes.ts";
export { RectangleSums } from "./rectangle_sums.ts";
export { SegmentTree } from "./segment_tree.ts";
export { SegmentTreeBeats } from "./segment_tree_beats.ts";
export { SparseSegmentTree } from "./sparse_segment_tree.ts";
export { SparseTable } from "./sparse_table.ts";
export { Treap } from "./treap.ts";
export { WaveletMatrix } from "./wavelet_matrix.ts";
