import type { Reader } from "./reader.ts";
import type { Writer } from "./writer.ts";

/** What an interactor reads and writes. */
export interface Dialogue {
  /** The case's input, which the solver does not see. */
  readonly input: Reader;
  /** What the solver prints. A token that is malformed, missing or left over makes it wrong. */
  readonly output: Reader;
  /** What the solver reads. It is flushed whenever `output` has to wait. */
  readonly reply: Writer;
  /** The expected output, if the case has one. */
  readonly expected: Reader | undefined;
}

/**
 * The `interact` that an `interactor.ts` exports. It returns why the solver is wrong; or, to
 * accept it, nothing or its score.
 */
export type Interactor = (
  dialogue: Dialogue,
) => string | { readonly score: number | bigint } | void;
