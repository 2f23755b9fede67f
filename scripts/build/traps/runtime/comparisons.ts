import { usedNaN, usedUndefined } from "./missing.ts";
import { isList, report, showOperation, sites } from "./report.ts";
import { confirmRounded } from "./suspects.ts";

/** `<` or its like met `undefined`, NaN or an object, or a tie past 2^53. */
export function ordered(id: number, a: unknown, b: unknown): void {
  const site = sites[id];
  if (typeof a === "number" && a === b) confirmRounded(a, true);
  else if (a === undefined || b === undefined) usedUndefined(site);
  else if (a !== a || b !== b) site.expectsNaN || usedNaN(site, site.operator);
  else if (!site.done && isList(a) && isList(b)) {
    report(
      site,
      `${showOperation(site, a, b)} compares the arrays as text; compare their elements`,
    );
  }
}

/** `===` or its like met something other than two numbers, or a string. */
export function equated(id: number, a: unknown, b: unknown): void {
  // Kept this short so that it is inlined where bigints or booleans are compared.
  if (typeof a !== "bigint" || typeof b !== "bigint") unlike(id, a, b);
}

function unlike(id: number, a: unknown, b: unknown): void {
  const site = sites[id];
  if (site.done) return;
  if (typeof a === "object") {
    // Arrays that differ inside are unequal either way, and code may well mean their identity.
    if (a !== b && isList(a) && isList(b) && (!site.patient || areAlike(a, b))) {
      report(
        site,
        `${
          showOperation(site, a, b)
        } asks if they are one array, not if they are alike; compare their elements`,
      );
    }
  } else if (a === undefined || b === undefined) {
    if (/^(number|bigint)$/.test(typeof (a ?? b))) usedUndefined(site);
  } else if (site.operator.length === 3 && (isMixed(a, b) || isMixed(b, a))) {
    report(site, `${showOperation(site, a, b)}: a bigint is never === a number; make both bigints`);
  }
}

// Infinity and -1 stand for "no value" among bigints too.
function isMixed(a: unknown, b: unknown): boolean {
  return typeof a === "bigint" && Number.isFinite(b) && (b !== -1 || a === BigInt(-1));
}

/** Whether two short arrays hold the same elements. */
export function areAlike(a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean {
  if (a.length !== b.length || !a.length) return false;
  for (let i = 0; i < Math.min(a.length, 64); i++) if (a[i] !== b[i]) return false;
  return a.length <= 64 || a[a.length - 1] === b[a.length - 1];
}
