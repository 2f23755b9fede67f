// An engine inlines a callback only at a call site that has seen no other. A program that uses one
// class with several callbacks would lose that for all of them, and box every double that it
// passes. So a callback is called through a run of branches that are alike, each kept for one
// callback.

const SITES = 4;

/**
 * The branch that `callback` should be called from: 0 to 3, or 4, which all later ones share.
 * `sources` records which are taken. Closures of one source text inline alike, so they share one.
 */
export function callSite(sources: string[], callback: unknown): number {
  const source = String(callback), site = sources.indexOf(source);
  if (site >= 0) return site;
  return sources.length < SITES ? sources.push(source) - 1 : SITES;
}
