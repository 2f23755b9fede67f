/** What an output is worth. An integer past 2^53 - 1 is its digits, which JSON keeps exact. */
export type Score = number | `${bigint}`;

/** `value` as a score, with no digit lost. */
export function exactScore(value: bigint): Score {
  return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
}

/** The score that a program means by `text`, if it is a finite number. */
export function parseScore(text: string | undefined): Score | undefined {
  if (text && /^-?\d+$/.test(text)) return exactScore(BigInt(text));
  return text && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** The sum of `scores`: exact if they are integers, and else to 15 digits. */
export function totalOf(scores: readonly Score[]): Score {
  if (!scores.every(isWhole)) {
    return +scores.reduce((sum: number, score) => sum + Number(score), 0).toPrecision(15);
  }
  return exactScore(scores.reduce((sum, score) => sum + BigInt(score), 0n));
}

/** `a - b`, which is 0 only if they are equal. */
export function excessOf(a: Score, b: Score): number {
  return isWhole(a) && isWhole(b) ? Number(BigInt(a) - BigInt(b)) : Number(a) - Number(b);
}

function isWhole(score: Score): boolean {
  return typeof score === "string" || Number.isSafeInteger(score);
}
