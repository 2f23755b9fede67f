import { usedNaN } from "./missing.ts";
import { isList, type LiveSite, sites } from "./report.ts";
import { confirmNegative, confirmRounded, hasSuspects } from "./suspects.ts";

/** `value` is about to be printed. */
export function printed<T>(id: number, value: T): T {
  // Kept this short so that it is inlined where ordinary numbers are printed.
  if (!(typeof value === "number" && value >= 0 && value < 2 ** 53)) inspect(sites[id], value, 0);
  return value;
}

function inspect(site: LiveSite, value: unknown, depth: number): void {
  if (typeof value === "number" || typeof value === "bigint") {
    const number = Number(value);
    if (number !== number) usedNaN(site, "the output");
    else if (typeof value === "number" && Math.abs(number) >= 2 ** 53) confirmRounded(number);
    // A small negative number is often an answer of its own, such as -1 for "none".
    else if (number < (site.linked ? 0 : -1000)) confirmNegative(number, "was printed");
  } else if (typeof value === "string") {
    const tokens = hasSuspects() ? /NaN|-\d+|\d{16,}|\d\.?\d*e\+\d+/g : /NaN/g;
    for (const token of value.match(tokens) ?? []) inspect(site, Number(token), depth);
  } else if (isList(value) && depth < 3) {
    for (let i = 0; i < value.length; i++) inspect(site, value[i], depth + 1);
  }
}
