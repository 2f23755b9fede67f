import type { Problem } from "../workspace/problem.ts";
import { isSpace, LINE_END, lineNumber, printable, textOf, tokenEnd } from "./text.ts";
import { type Difference, type Ruling, wrong } from "./verdict.ts";

type Offsets = { output: number; expected: number };

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

type Rules = Pick<Problem, "compare" | "tolerance" | "ignoreCase">;

/** Judges `output` against `expected`, in time linear in their size. Only ignoring case copies them. */
export function compareOutput(
  output: Uint8Array,
  expected: Uint8Array | undefined,
  rules: Rules,
): Ruling {
  if (!expected) return { verdict: "RAN" };
  const difference = differenceOf(output, expected, rules);
  if (!difference) return { verdict: "AC" };
  const [wanted, found] = [
    describe(expected, difference.expected),
    describe(output, difference.output),
  ];
  const onlyCase = wanted !== found && wanted.toLowerCase() === found.toLowerCase() &&
    !differenceOf(output, expected, { ...rules, ignoreCase: true });
  const cause = difference.onlySpace
    ? "only the white space differs"
    : `expected ${wanted}, found ${found}`;
  const reason = `Line ${lineNumber(output, difference.output)}: ${cause}`;
  return { ...wrong(reason), difference: { ...difference, ...onlyCase && { onlyCase } } };
}

function differenceOf(
  output: Uint8Array,
  expected: Uint8Array,
  { compare = "lines", tolerance, ignoreCase }: Rules,
): Difference | undefined {
  if (ignoreCase) [output, expected] = [output, expected].map(lowerCase);
  const byBytes = differentByte(output, expected);
  if (!byBytes) return;
  if (compare === "exact") tolerance = undefined;
  const found = compare === "exact"
    ? byBytes
    : differentToken(output, expected, compare === "lines", tolerance);
  if (!found) return;
  const byTokens = differentToken(output, expected, false, tolerance);
  return { ...compare === "exact" ? byTokens ?? found : found, onlySpace: !byTokens };
}

/** `bytes` with A to Z as a to z, which keeps every offset. */
function lowerCase(bytes: Uint8Array): Uint8Array {
  return bytes.map((byte) => byte >= 65 && byte <= 90 ? byte + 32 : byte);
}

function differentByte(
  output: Uint8Array,
  expected: Uint8Array,
): Offsets | undefined {
  const length = Math.min(output.length, expected.length);
  let i = 0;
  while (i < length && output[i] === expected[i]) i++;
  if (i < output.length || i < expected.length) return { output: i, expected: i };
}

/** The first pair of tokens that differ. With `byLine` a line end is a token, except at the end. */
function differentToken(
  output: Uint8Array,
  expected: Uint8Array,
  byLine: boolean,
  tolerance: number | undefined,
): Offsets | undefined {
  const outputEnd = trimmedLength(output), expectedEnd = trimmedLength(expected);
  const kept = byLine ? LINE_END : -1;
  for (let i = 0, j = 0;;) {
    while (i < outputEnd && isSpace(output[i]) && output[i] !== kept) i++;
    while (j < expectedEnd && isSpace(expected[j]) && expected[j] !== kept) j++;
    if (i === outputEnd && j === expectedEnd) return;
    if (i === outputEnd || j === expectedEnd) {
      // What is missing or left over is the next token, not the line end before it.
      if (output[i] === LINE_END || expected[j] === LINE_END) {
        [i, j] = [nextToken(output, i), nextToken(expected, j)];
      }
      return { output: i, expected: j };
    }
    if (output[i] === LINE_END || expected[j] === LINE_END) {
      if (output[i++] !== expected[j++]) return { output: i - 1, expected: j - 1 };
      continue;
    }
    let size = 0;
    while (output[i + size] === expected[j + size] && output[i + size] > 32) size++;
    const iEnd = tokenEnd(output, i + size), jEnd = tokenEnd(expected, j + size);
    if (iEnd - i !== size || jEnd - j !== size) {
      const found = output.subarray(i, iEnd), wanted = expected.subarray(j, jEnd);
      const same = !differentByte(found, wanted) ||
        (tolerance !== undefined && isClose(textOf(found), textOf(wanted), tolerance));
      if (!same) return { output: i, expected: j };
    }
    i = iEnd;
    j = jEnd;
  }
}

function trimmedLength(bytes: Uint8Array): number {
  let length = bytes.length;
  while (length && isSpace(bytes[length - 1])) length--;
  return length;
}

function nextToken(bytes: Uint8Array, at: number): number {
  while (at < bytes.length && isSpace(bytes[at])) at++;
  return at;
}

// As testlib has it: the absolute error, or the error relative to the expected value. The last term
// forgives the rounding of the two tokens to doubles.
function isClose(found: string, wanted: string, tolerance: number): boolean {
  if (!DECIMAL.test(found) || !DECIMAL.test(wanted)) return false;
  const error = Math.abs(Number(found) - Number(wanted));
  return error < Infinity &&
    error <= tolerance * Math.max(1, Math.abs(Number(wanted))) * (1 + 1e-9);
}

function describe(bytes: Uint8Array, at: number): string {
  const end = tokenEnd(bytes, at);
  if (end > at) {
    return `"${printable(textOf(bytes, at, Math.min(end, at + 40)))}${end > at + 40 ? "…" : ""}"`;
  }
  return at < trimmedLength(bytes) ? "the end of the line" : "the end of the output";
}
