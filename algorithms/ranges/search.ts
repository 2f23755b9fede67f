import { refuse } from "../internal/checks.ts";
import { trailingZeros32 } from "../numbers/bits.ts";
import type { Nodes } from "./nodes.ts";

// The searches that are running, from the innermost out.
let running: { nodes: unknown; outer: typeof running } | undefined;

/** Throws if a test of `maxRight` or `minLeft` is what would change these nodes, or search them. */
export function checkNotSearched(nodes: unknown): void {
  for (let search = running; search !== undefined; search = search.outer) {
    if (search.nodes === nodes) refuse("search the tree", "the test itself changes or searches it");
  }
}

/** What a search needs of a lazy tree. */
export interface LazyView {
  /** The first spare node. */
  spare: number;
  /** Brings the children of a node up to date. */
  push(node: number, level: number): void;
  /** The node that holds its product, which may be a spare one. */
  holder(node: number, level: number): number;
}

/**
 * Grows a range from `start` towards `limit` while its product passes `test`, and returns where it
 * ends.
 */
export function search<T>(
  nodes: Nodes<T>,
  height: number,
  start: number,
  limit: number,
  test: (product: T) => boolean,
  lazy?: LazyView,
): number {
  checkNotSearched(nodes);
  const outer = running;
  running = { nodes, outer };
  try {
    if (!test(nodes.read(0))) refuse("search the tree", "the test must pass for an empty range");
    if (start === limit) return limit;
    // `near` is the last bit of the child that the range meets first.
    const near = start < limit ? 0 : 1, step = 1 - 2 * near, leaves = 1 << height;
    let node = leaves + start - near,
      level = 0,
      held = 0,
      spare = (lazy ? lazy.spare : 2 * leaves) + 4;
    // No node below the first that is taken whole needs to be up to date yet.
    const first = trailingZeros32(node ^ 0 - near);
    if (lazy) { for (let above = height; above > first; above--) lazy.push(node >> above, above); }
    // Take in the tallest node that comes next, until one fails.
    for (;; held = spare, spare ^= 1, node += step) {
      const climb = Math.min(trailingZeros32(node ^ 0 - near), height - level);
      node >>= climb;
      level += climb;
      const next = lazy ? lazy.holder(node, level) : node;
      nodes.combine(spare, near ? next : held, near ? held : next);
      if (!test(nodes.read(spare))) break;
      if (Math.clz32(node + step) !== Math.clz32(node)) return limit;
    }
    // Go down through it, taking in each near child that passes.
    for (; level > 0; level--) {
      lazy?.push(node, level);
      node = 2 * node + near;
      const next = lazy ? lazy.holder(node, level - 1) : node;
      nodes.combine(spare, near ? next : held, near ? held : next);
      if (test(nodes.read(spare))) {
        held = spare;
        spare ^= 1;
        node += step;
      }
    }
    return node - leaves + near;
  } finally {
    running = outer;
  }
}
