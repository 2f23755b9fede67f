// Reads past the end of an array, and the first NaN.

import { isList, type LiveSite, report, show, sites } from "./report.ts";
import { confirmNegative } from "./suspects.ts";

// The latest read that gave `undefined`, if it was outside its array.
let lastSite: LiveSite | undefined, lastIndex = 0, lastLength = 0;
// NaN spreads, so only the first is news. One that is made on purpose waits until it is used.
let toldOfNaN = false, waiting: { site: LiveSite; cause: () => string } | undefined;

/** A read of `array[index]` gave `undefined`. */
export function missed(id: number, array: unknown, index: unknown): void {
  lastSite = undefined;
  if (typeof index !== "number" || !(typeof array === "string" || isList(array))) return;
  if (index >>> 0 === index && index < array.length) return;
  if (index !== index) return usedNaN(sites[id], "an index");
  if (index < 0 && sites[id].linked && confirmNegative(index, "was used as an index")) {
    toldOfNaN = true;
    return;
  }
  if (index % 1) report(sites[id], `${outside(index, array.length)}; round it with Math.floor`);
  lastSite = sites[id];
  lastIndex = index;
  lastLength = array.length;
}

/** What is wrong with `index` in an array of `length`. */
export function outside(index: number, length: number): string {
  return Number.isInteger(index)
    ? `index ${show(index)} is outside an array of length ${length}`
    : `index ${index} is not an integer`;
}

/** `undefined` entered the operation of `site`. Returns whether a read past an end gave it. */
export function usedUndefined(site: LiveSite): boolean {
  if (!site.linked || !lastSite) return false;
  if (site.done || lastSite.done) return true;
  const where = lastSite.line === site.line ? "" : ` on line ${site.line}`;
  report(
    lastSite,
    `${
      outside(lastIndex, lastLength)
    }, and the undefined entered ${site.operator}${where}; check the index and the length`,
  );
  return true;
}

/** The operation of `site`, which `cause` spells, gave NaN from `operands`. */
export function madeNaN(
  site: LiveSite,
  operands: readonly unknown[],
  cause: () => string,
  deliberate = false,
): void {
  if (site.lax) return;
  if (operands.includes(undefined) && usedUndefined(site)) toldOfNaN = true;
  else if (operands.includes(NaN)) usedNaN(site, site.operator);
  else if (deliberate) waiting = { site, cause };
  else tell(site, cause());
}

/** NaN entered `use` at `site`. */
export function usedNaN(site: LiveSite, use: string): void {
  if (waiting) tell(waiting.site, waiting.cause());
  else tell(site, `a value that entered ${use}`);
}

function tell(site: LiveSite, cause: string): void {
  if (toldOfNaN) return;
  toldOfNaN = true;
  report(
    site,
    `${cause} is NaN, the first of this run; check for a value that was never set, or 0 / 0`,
  );
}
