import { usedUndefined } from "./missing.ts";
import { report, show, showOperation, sites } from "./report.ts";
import { suspect } from "./suspects.ts";

const TRUE: Record<string, (a: bigint, b: bigint) => bigint> = {
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "~": (a) => ~a,
  "~~": (a) => a,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >> b,
};

/** A bit operation had an operand that is `undefined` or does not fit, or shifted bits away. */
export function bits(id: number, a: unknown, b: unknown, result: number): void {
  const site = sites[id], { operator, mask } = site;
  if (a === undefined || b === undefined) return void (site.lax || usedUndefined(site));
  if (site.done || site.wraps || typeof a !== "number" || typeof b !== "number") return;
  // These are right for any integer: `x & 1`, and `x >> 3 & 1` while the bit is among the low 32.
  if (operator === "&" && (isLow(a) || isLow(b))) return;
  if (operator[0] === ">" && mask && b >= 0 && b < Math.clz32(mask)) return;
  if (!Number.isFinite(a) || !Number.isFinite(b)) return;
  const shifts = /[<>]/.test(operator);
  if (operator === ">>>" && a < 0) return;
  if (site.patient && !shifts && isUnsigned(a) && isUnsigned(b)) return suspect(id, a, b, result);
  // Shifted by 1100, any number has no bits left in reach.
  const count = shifts ? Math.max(-1100, Math.min(b, 1100)) : b;
  const exact = TRUE[operator](BigInt(Math.trunc(a)), BigInt(Math.trunc(count)));
  const used = BigInt(Math.trunc(mask ?? -1));
  if ((exact & used) === (BigInt(result) & used)) return;
  const operation = operator[0] === "~" ? operator + show(a) : showOperation(site, a, b);
  const cure = operator === "<<"
    ? "multiply by a power of 2"
    : shifts || b === 0 && operator !== "~"
    ? "use Math.floor"
    : "";
  report(
    site,
    `${operation} is ${result}, not ${show(exact).slice(0, -1)}: bit operations keep 32 bits; ${
      cure ? `${cure}, or ` : ""
    }use bigint`,
  );
}

function isLow(value: number): boolean {
  return value >= 0 && value < 2 ** 31;
}

function isUnsigned(value: number): boolean {
  return value >= -(2 ** 31) && value < 2 ** 32 && Number.isInteger(value);
}
