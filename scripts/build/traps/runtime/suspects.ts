// A rounded number or a negative remainder is often harmless. It is kept here by its value, and
// reported, at the place that made it, when that value turns up where it must be right. A later
// suspect may take the slot of an earlier one, so the cost and the memory stay fixed.

import { type LiveSite, report, show, showOperation, sites } from "./report.ts";

const SLOTS = 1 << 14;
// In each slot: the value, the index of its site, and the two operands.
const table = new Float64Array(4 * SLOTS);
let any = false;

function slotOf(value: number): number {
  return 4 * (Math.imul(value ^ value / 4294967296, 0x9e3779b1) >>> 18);
}

/** Whether there is a suspect at all. */
export function hasSuspects(): boolean {
  return any;
}

/** Keeps `value`, which site `id` made of `a` and `b`. */
export function suspect(id: number, a: number, b: number, value: number): void {
  const slot = slotOf(value);
  table[slot] = value;
  table[slot + 1] = id;
  table[slot + 2] = a;
  table[slot + 3] = b;
  any = true;
}

/** Whether `suspect` has just this. */
export function isKept(id: number, a: number, b: number, value: number): boolean {
  const slot = slotOf(value);
  return table[slot + 1] === id && table[slot + 2] === a && table[slot + 3] === b;
}

function suspectOf(value: number): { site: LiveSite; a: number; b: number } | undefined {
  const slot = slotOf(value);
  if (table[slot] !== value) return undefined;
  const site = sites[table[slot + 1]];
  return site.done ? undefined : { site, a: table[slot + 2], b: table[slot + 3] };
}

/** Whether `value` is an integer that is surely exact, and is not the usual stand-in for infinity. */
export function isOrdinary(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) < Number.MAX_SAFE_INTEGER;
}

/** Reports the operation of `site` if it rounded. Returns whether it did. */
export function reportRounding(site: LiveSite, a: number, b: number, result: number): boolean {
  if (!Number.isInteger(a) || !Number.isInteger(b)) return false;
  if (Number.isFinite(result)) {
    const x = BigInt(a), y = BigInt(b), { operator } = site;
    const exact = operator === "+"
      ? x + y
      : operator === "-"
      ? x - y
      : operator === "*"
      ? x * y
      : x ** y;
    if (exact === BigInt(result)) return false;
  }
  report(site, `${showOperation(site, a, b)} is past 2^53 and was rounded; use Modular or bigint`);
  return true;
}

/** Reports that `Number`, or its like, was given a `value` that it may not hold. */
export function reportConversion(site: LiveSite, value: string): void {
  report(site, `${value} is past 2^53, where numbers are rounded; keep it a bigint`);
}

/**
 * `value`, which is past 2^53, is used as if exact: reports what rounded it. With `ordinaryOnly`,
 * it lets pass what was made of a stand-in for infinity.
 */
export function confirmRounded(value: number, ordinaryOnly = false, depth = 4): void {
  const { site, a = 0, b = 0 } = suspectOf(value) ?? {};
  if (!site || site.operator === "%") return;
  if (b !== b) return ordinaryOnly ? undefined : reportConversion(site, `about ${show(value)}`);
  const fair = !ordinaryOnly || (isOrdinary(a) && isOrdinary(b));
  if (fair && reportRounding(site, a, b, value)) return;
  if (depth) {
    for (const operand of [a, b]) {
      if (operand && !isOrdinary(operand)) confirmRounded(operand, ordinaryOnly, depth - 1);
    }
  }
}

/** `value`, which is negative, is put to `use`: reports the `%` or the bit operation that gave it. */
export function confirmNegative(value: number, use: string): boolean {
  const { site, a = 0, b = 0 } = suspectOf(value) ?? {};
  if (!site || !/^[%&|^~]$/.test(site.operator)) return false;
  const cure = site.operator === "%" ? "use floorMod or Modular" : "end with >>> 0, or use bigint";
  const operation = site.operator === "~" ? `~${show(a)}` : showOperation(site, a, b);
  report(site, `${operation} is ${show(value)}, which ${use}; ${cure}`);
  return true;
}
