import { isSpace, textOf, tokenEnd } from "../judging/text.ts";
import type { Result } from "../judging/verdict.ts";

/** Tokens that JavaScript prints by accident, and the usual cause of each. */
const SLIPS: readonly [token: RegExp, hint: string][] = [
  [
    /^-0(\.0*)?$/,
    "-0 comes from a negative product, remainder or rounding; add 0, or use out.line",
  ],
  [/^-?\d+n,?$/, "console.log prints a bigint with an n; print String(x), or use out.line"],
  [/^NaN$/, "NaN comes from arithmetic on undefined (an index out of range), or from 0 / 0"],
  [/^undefined$/, "undefined comes from an index out of range, a missing key or a missing return"],
  [/^-?Infinity$/, "Infinity is a start value that nothing replaced, or a division by zero"],
  [/^-?[\d.]+e\+\d+$/, "a number from 1e21 up is rounded and prints with an exponent; use bigint"],
  [/^-?[\d.]+e-\d+$/, "a number below 1e-6 prints with an exponent; use toFixed or out.fixed"],
  [/^\[$|Array\(\d+\)$|^-?\d+(,-?\d+)+$/, 'an array was printed whole; use join(" ") or out.line'],
  [/\ufffd/, "the output holds a byte that is not UTF-8"],
];

/** How much of an output is searched when a checker does not say where it is wrong. */
const SEARCHED = 65536;

/** The usual cause of a wrong answer like this one, if it has one. */
export function hintFor({ verdict, output, expected, difference }: Result): string | undefined {
  if (verdict !== "WA" || difference?.onlySpace) return;
  if (difference?.onlyCase) {
    return 'only the letter case differs; if the judge allows that, give --ignore-case, or set "ignoreCase": true in problem.json';
  }
  const found = difference
    ? [tokenAt(output, difference.output)]
    : textOf(output, 0, SEARCHED).split(/\s+/);
  const wanted = difference && expected ? tokenAt(expected, difference.expected) : "";
  const slip = SLIPS.find(([token]) =>
    found.some((text) => token.test(text)) && !token.test(wanted)
  );
  if (slip) return slip[1];
  const [a, b] = [found[0], wanted].map((token) => /^-?\d+$/.test(token) ? Number(token) : NaN);
  if (Math.abs(b) > Number.MAX_SAFE_INTEGER && Math.abs(a / b - 1) < 1e-9) {
    return "a number past 2^53 is rounded in its last digits; use bigint";
  }
  if (wanted.includes(".") && Math.abs(Number(found[0]) / Number(wanted) - 1) < 1e-4) {
    return "the two numbers are close; if the problem allows an error, set --tolerance";
  }
}

function tokenAt(bytes: Uint8Array, at: number): string {
  while (at > 0 && !isSpace(bytes[at]) && !isSpace(bytes[at - 1])) at--;
  return textOf(bytes, at, Math.min(tokenEnd(bytes, at), at + 400));
}
