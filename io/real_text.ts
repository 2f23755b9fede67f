// Numbers spelled as judges expect them, where JavaScript's own spelling differs.

/** A number that is no safe integer, written with no exponent. It throws unless that is a real. */
export function realText(value: number): string {
  checkFinite(value);
  if (Number.isInteger(value)) {
    refusePrint(
      value,
      "it is past 2^53 - 1 and probably rounded; compute it with bigints from the start",
    );
  }
  return String(value).replace(
    /(\d)\.?(\d*)e-(\d+)/,
    (_, a, b, e) => `0.${"0".repeat(e - 1)}${a}${b}`,
  );
}

/** Any finite number or bigint, with `digits` digits after the point. */
export function fixedText(value: number | bigint, digits: number): string {
  if (typeof value !== "bigint") checkFinite(value);
  if (digits >>> 0 !== digits || digits > 100) refusePrint(value, "give 0 to 100 digits");
  if (typeof value === "bigint" || Math.abs(value) >= 1e21) {
    return BigInt(value) + (0).toFixed(digits).slice(1);
  }
  return value.toFixed(digits).replace(/^-(?=[0.]*$)/, "");
}

function checkFinite(value: number): void {
  if (!Number.isFinite(value)) {
    refusePrint(value, "check for a bad index, 0 / 0 or an unreached state");
  }
}

/** Throws the error for a value that cannot be printed. */
export function refusePrint(value: unknown, cause: string): never {
  throw new RangeError(`Cannot print ${value}: ${cause}`);
}
