import type { Score } from "./score.ts";

/** `RAN` is for a case with no expected output, and `FAIL` for a broken checker or interactor. */
export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RE" | "CE" | "RAN" | "FAIL";

/** Where an output first departs from the expected one, as offsets into their bytes. */
export interface Difference {
  readonly output: number;
  readonly expected: number;
  /** Whether the two have the same tokens. */
  readonly onlySpace: boolean;
  /** Whether the output would be accepted if letter case were ignored. */
  readonly onlyCase?: boolean;
}

/** A program that takes part in judging, and so may be at fault. */
export type Party = "solver" | "checker" | "interactor" | "naive solver" | "generator";

/** A verdict. Any but `AC` and `RAN` has a culprit and a reason. */
export interface Ruling {
  readonly verdict: Verdict;
  readonly culprit?: Party;
  /** For people to read. What code needs to know has a field of its own. */
  readonly reason?: string;
  readonly difference?: Difference;
  /** What the checker or the interactor awarded. */
  readonly score?: Score;
}

/** The ruling that the solver's answer is wrong. */
export function wrong(reason: string): Ruling {
  return { verdict: "WA", culprit: "solver", reason };
}

/** The ruling that a checker or an interactor broke. `deed` completes "The checker …". */
export function broke(culprit: Party, deed: string): Ruling {
  return { verdict: "FAIL", culprit, reason: `The ${culprit} ${deed}` };
}

/** The bytes of a case. */
export interface CaseData {
  readonly input: Uint8Array;
  readonly expected?: Uint8Array;
}

/** A stretch of an interactive run in which one side spoke. */
export interface Turn {
  readonly from: "solver" | "interactor";
  readonly text: string;
}

/** The first wrong test case of an input that holds many. */
export interface WrongPart {
  /** Its place among the `count`, from 0. */
  readonly index: number;
  readonly count: number;
  /** The line of the input on which it begins. */
  readonly line: number;
  /** The input that holds it alone. */
  readonly text: string;
  /** Whether it is wrong only after the others. */
  readonly passesAlone: boolean;
  /** Whether the fault could be that of the one before, for printing too few lines. */
  readonly mayBeLate: boolean;
}

/** All that is known of one run of a solver on one case. */
export interface Result extends Ruling, CaseData {
  readonly output: Uint8Array;
  readonly stderr?: string;
  readonly transcript?: readonly Turn[];
  readonly wrongPart?: WrongPart;
  readonly timeMs?: number;
  readonly memoryKib?: number | null;
}

/** Whether `verdict` counts as success. */
export function passed(verdict: Verdict): boolean {
  return verdict === "AC" || verdict === "RAN";
}

/** The exit status of a command that gave `verdicts`. */
export function exitStatus(verdicts: readonly Verdict[]): number {
  return verdicts.includes("FAIL") ? 2 : verdicts.every(passed) ? 0 : 1;
}
