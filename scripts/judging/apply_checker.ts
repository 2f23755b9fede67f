import type { Checker } from "../../io/checker.ts";
import type { InputError } from "../../io/input_error.ts";
import { Reader } from "../../io/reader.ts";
import { exactScore } from "./score.ts";
import { broke, type CaseData, type Party, type Ruling, wrong } from "./verdict.ts";

/** Judges `output` with a checker module's `check`, in memory. */
export function applyChecker(check: Checker, data: CaseData, output: Uint8Array): Ruling {
  const reader = new Reader(output);
  return ruleOn(reader, "checker", () => check({ ...readersOf(data), output: reader }));
}

/** The readers that a checker or an interactor gets for a case. */
export function readersOf(
  { input, expected }: CaseData,
): { input: Reader; expected: Reader | undefined } {
  return { input: new Reader(input), expected: expected && new Reader(expected) };
}

/**
 * Turns what `examine` does into a verdict. It reads the solver's `output`, so a failed read of that
 * reader, or anything left in it, is the solver's fault. Any other throw is its own.
 */
export function ruleOn(output: Reader, role: Party, examine: () => unknown): Ruling {
  try {
    const answer = examine();
    if (typeof answer === "string" && answer) return wrong(answer);
    const given = (answer as { score?: number | bigint } | null | undefined)?.score;
    if (answer !== undefined && typeof given !== "bigint" && !Number.isFinite(given)) {
      const value = answer instanceof Promise ? "a promise" : Deno.inspect(answer);
      const rule = "it must return why the output is wrong, a finite { score }, or nothing";
      return broke(role, `returned ${value}, but ${rule}`);
    }
    if (typeof given === "number" && Math.abs(given) > Number.MAX_SAFE_INTEGER) {
      return broke(role, `gave the score ${given}, which may have been rounded: use a bigint`);
    }
    const score = typeof given === "bigint" ? exactScore(given) : given;
    if (output.eof()) return { verdict: "AC", score };
    return wrong(`The output goes on after the answer, with "${output.word().slice(0, 40)}"`);
  } catch (error) {
    // By shape, since a checker may bring its own copy of the class.
    if ((error as InputError | undefined)?.reader === output) {
      return wrong((error as InputError).message);
    }
    return broke(role, `threw ${error instanceof Error ? error.stack : String(error)}`);
  }
}
