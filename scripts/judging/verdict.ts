/** `RAN` is for a case with no expected output, and `FAIL` for a broken checker or interactor. */
export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RE" | "CE" | "RAN" | "FAIL";

/** Where an output first departs from the expected one, as offsets into their bytes. */
export interface Difference {
  readonly output: number;
  readonly expected: number;
  /** Whether the two have the same tokens. */
  readonly onlySpace: boolean;
}

/** A verdict, and the reason for any but `AC` and `RAN`. */
export interface Ruling {
  readonly verdict: Verdict;
  readonly reason?: string;
  readonly difference?: Difference;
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

/** All that is known of one run of a solver on one case. */
export interface Result extends Ruling, CaseData {
  readonly output: Uint8Array;
  readonly stderr?: string;
  readonly transcript?: readonly Turn[];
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
