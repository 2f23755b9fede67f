// What the wording of a statement tells, in Japanese or English.

import type { Problem } from "../workspace/problem.ts";

const TIME = /(?:Time Limit|時間制限)\s*:\s*([\d.]+)\s*(ms|ミリ秒|s|秒)/i;
const MEMORY = /(?:Memory Limit|メモリ制限)\s*:\s*([\d.]+)\s*([KMG])i?B/i;

/** The time and memory limits in `text`. AtCoder's MB are MiB. */
export function limitsIn(text: string): Problem {
  const plain = text.normalize("NFKC"), time = TIME.exec(plain), memory = MEMORY.exec(plain);
  return {
    timeLimit: time ? Number(time[1]) / (/^[mミ]/i.test(time[2]) ? 1000 : 1) : undefined,
    memoryLimit: memory
      ? Number(memory[1]) * 1024 ** ("KMG".indexOf(memory[2].toUpperCase()) - 1)
      : undefined,
  };
}

const ERROR = /誤差|\b(errors?|differences?|differs?)\b/i;
const VERDICT =
  /絶対誤差|相対誤差|許容|正解|正答|\b(correct|accepted|allowed)\b|(absolute|relative) error/i;
const SMALL_NUMBER =
  /(?:([\d.]{1,9})(?:\\times|\\cdot|×))?10\^-(\d+)|[\d.]{1,9}e-\d+|\b0\.(?:0\d+|1\b)/i;

/** The error that the statement allows in an answer, if it allows any. */
export function toleranceIn(prose: string): number | undefined {
  for (const sentence of prose.normalize("NFKC").split(/[。\n]|\.\s/)) {
    if (!ERROR.test(sentence) || !VERDICT.test(sentence)) continue;
    const formula = sentence.replace(/[−–]/g, "-").replace(/[{}()]/g, "")
      .replace(/ ?(\^|-|\\times|\\cdot|×) ?/g, "$1");
    const [literal, factor = "1", power] = SMALL_NUMBER.exec(formula) ?? [];
    if (literal) return Number(power ? `${factor}e-${power}` : literal);
  }
}

const INTERACTIVE = [
  /インタラクティブ(な|形式の)?問題|対話式の問題/,
  /\b(an interactive (task|problem)|(task|problem) is interactive)/i,
  // Only a solver that is answered has to flush.
  /\bflush(ing)? (the )?(standard )?(output|stdout)|標準出力を\s?flush/i,
];

/** Whether the solver must talk with the judge. */
export function isInteractive(prose: string): boolean {
  return INTERACTIVE.some((wording) => wording.test(prose));
}

const ANY_ANSWER = [
  /(どれ|いずれ|何|もの|など|順番?で)を?出力しても/,
  /\b(print|output)(ting|ing)? (any\b|one (such|way|of them\b(?!\.\))))/i,
  /\bany (one )?of them (will be|is|may be|can be) (accepted|considered|printed)/i,
  /\bany (output|answer|solution)s? .{0,80}\b(accepted|considered correct)/i,
  /\b(print(ed)?|output)\b[^.\n]{0,60} in any order/i,
];
const OTHER_ANSWER = /\balso (be )?(accepted|considered correct)/i;

/** Whether the statement says that more than one answer is accepted, rounding apart. */
export function takesAnyAnswer(prose: string): boolean {
  return ANY_ANSWER.some((wording) => wording.test(prose)) ||
    OTHER_ANSWER.test(prose) && toleranceIn(prose) === undefined;
}
