// Small pieces of TypeScript that need no variable's name.

import type { Scope } from "../layout/layout.ts";
import { Unclear, type Value } from "../math/expr.ts";

/** A constant as one would type it: `2e5`, `10n ** 18n`, `2 ** 30 - 1`. */
export function literal(value: Value, wide = false): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "number" && wide) {
    throw new Unclear("it mixes fractions with large integers");
  }
  if (typeof value === "number") return `${value}`;
  const n = wide ? "n" : "", size = value < 0n ? -value : value, sign = value < 0n ? "-" : "";
  for (const short of size > 9999n ? [0n, 1n] : []) {
    const [, lead, zeros] = /^([1-9]\d?)(0{4,})$/.exec(`${size + short}`) ?? [];
    const bits = /^1(0{20,})$/.exec((size + short).toString(2))?.[1].length;
    const [digits, tens] = lead?.endsWith("0")
      ? [lead[0], zeros.length + 1]
      : [lead, zeros?.length];
    const power = !lead
      ? bits && `2${n} ** ${bits}${n}`
      : wide
      ? `${digits === "1" ? "" : `${digits}n * `}10n ** ${tens}n`
      : `${digits}e${tens}`;
    if (!power) continue;
    return `${sign && power.includes("*") ? `-(${power})` : sign + power}${
      short ? ` ${sign ? "+" : "-"} 1${n}` : ""
    }`;
  }
  return `${value}${n}`;
}

/** `text` as a string literal on one line, with nothing that could steer a terminal. */
export function quoted(text: string): string {
  return JSON.stringify(text.replace(/[\p{C}\u2028\u2029]/gu, " "));
}

/** `lines`, one level further in. */
export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

/** A branch for each of `scopes`, chosen by the tag in `name`. */
export function branches(
  name: string,
  scopes: readonly Scope[],
  body: (scope: Scope) => string[],
): string[] {
  return [
    ...scopes.flatMap((scope, i) => {
      const test = `if (${name} === ${tagCode(scope, scopes)}) {`;
      return [
        i === 0 ? test : i < scopes.length - 1 ? `} else ${test}` : "} else {",
        ...indented(body(scope)),
      ];
    }),
    "}",
  ];
}

/** The tag of `scope`: a number if all of `scopes` have numbers. */
export function tagCode({ tag = "" }: Scope, scopes: readonly Scope[]): string {
  return scopes.every(({ tag = "" }) => /^(0|[1-9]\d{0,8})$/.test(tag)) ? tag : quoted(tag);
}
