import { refuse } from "./checks.ts";

/**
 * What a function made by `recursive` returns while it is already running: a call that starts once
 * it is yielded. A cache must not keep it, but set `onReturn` and keep what that is given.
 */
export class DeferredCall {
  /** The call that waits for this one. */
  caller: DeferredCall | undefined = undefined;
  onReturn: ((value: unknown) => void) | undefined = undefined;

  constructor(public steps: Iterator<unknown, unknown, unknown>) {}

  valueOf(): never {
    refuseUnyielded();
  }
}

/** Throws the error for a recursive call that was not yielded. */
export function refuseUnyielded(): never {
  refuse("use the result of a recursive call", "write each one as (yield f(x))");
}

/**
 * A function made by `recursive` has the `length` of its body as `arity`, by which `memoize` tells
 * arguments from what `map` adds. Redefining `length` itself is slow.
 */
export interface Wrapper {
  arity?: number;
}
