import type { Checker } from "../../io/checker.ts";
import type { InputError } from "../../io/input_error.ts";
import { Reader } from "../../io/reader.ts";
import type { CaseData, Ruling } from "./verdict.ts";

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
export function ruleOn(output: Reader, role: string, examine: () => unknown): Ruling {
  try {
    const reason = examine();
    if (typeof reason === "string" && reason) return { verdict: "WA", reason };
    if (reason !== undefined) {
      const value = reason instanceof Promise ? "a promise" : Deno.inspect(reason);
      const rule = "it must return why the output is wrong, or nothing";
      return { verdict: "FAIL", reason: `The ${role} returned ${value}, but ${rule}` };
    }
    if (output.eof()) return { verdict: "AC" };
    const extra = output.word().slice(0, 40);
    return { verdict: "WA", reason: `The output goes on after the answer, with "${extra}"` };
  } catch (error) {
    // By shape, since a checker may bring its own copy of the class.
    if ((error as InputError | undefined)?.reader === output) {
      return { verdict: "WA", reason: (error as InputError).message };
    }
    const cause = error instanceof Error ? error.stack : String(error);
    return { verdict: "FAIL", reason: `The ${role} threw ${cause}` };
  }
}
