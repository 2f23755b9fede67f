import type { Reader } from "./reader.ts";

/** What a checker reads. */
export interface Attempt {
  readonly input: Reader;
  /** The solver's output. A token that is malformed, missing or left over makes it wrong. */
  readonly output: Reader;
  /** The expected output, if the case has one. */
  readonly expected: Reader | undefined;
}

/**
 * The `check` that a `checker.ts` exports. It returns why the output is wrong; or, to accept it,
 * nothing or its score.
 */
export type Checker = (attempt: Attempt) => string | { readonly score: number | bigint } | void;
