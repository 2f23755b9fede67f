// What a watched program and the command that runs it have in common.

/** A line of the user's own code. */
export interface Place {
  /** An absolute path. */
  readonly file: string;
  readonly line: number;
}

/** A quiet mistake of JavaScript's, at the place where it happened. */
export interface Trap extends Place {
  /** The values and the cure. */
  readonly message: string;
  /** The sort of operation. A line has at most one trap of each. */
  readonly kind: string;
  /** Which of its inputs a worker was on. */
  readonly request?: number;
}

/** An operation that is watched, with what its surroundings say of it. */
export interface Site extends Place {
  /** The operator, or the name of what is called. */
  readonly operator: string;
  /** A comment on its line asks for silence. */
  readonly silent?: boolean;
  /** An inexact result is harmless so far, and counts only if it is put to an exact use. */
  readonly patient?: boolean;
  /** The code expects NaN or `undefined` here. */
  readonly lax?: boolean;
  /** The program tests for NaN somewhere, so making one proves nothing. */
  readonly expectsNaN?: boolean;
  /** An operand or index may come straight from the read of an element, or from `%`. */
  readonly linked?: boolean;
  /** The code means to keep the low 32 or 64 bits. */
  readonly wraps?: boolean;
  /** Only these bits of the result are used. */
  readonly mask?: number;
}

/** Begins each line of stderr on which a watched program gives a `Trap`, as JSON. */
export const TRAP_MARK = "\u001ecpkit-trap ";
