import { refuse } from "./checks.ts";
import { callSite } from "./call_sites.ts";

/** Negative if `a` comes before `b`, positive if after, and zero for a tie, as for `Array.sort`. */
export type Comparator<T> = (a: T, b: T) => number | bigint;

const sources: string[] = [];

/** The site to pass to `precedes` along with `compare`. */
export function comparatorSite<T>(compare: Comparator<T>): number {
  if (typeof compare !== "function") refuse("order the items", "the comparator is not a function");
  return callSite(sources, compare);
}

/**
 * 1 if `a` comes before `b`, else 0: a number, so that a search can step by it without a branch.
 */
export function precedes<T>(site: number, compare: Comparator<T>, a: T, b: T): number {
  if (site === 0) return +(compare(a, b) < 0);
  if (site === 1) return +(compare(a, b) < 0);
  if (site === 2) return +(compare(a, b) < 0);
  if (site === 3) return +(compare(a, b) < 0);
  return +(compare(a, b) < 0);
}
