import { refuse } from "../internal/checks.ts";
import { DeferredCall, refuseUnyielded, type Wrapper } from "../internal/deferred_call.ts";

/** The return type of the body of a `recursive` function whose result is a `T`. */
export type Recursion<T = void> = Generator<T, T, T>;

// The call that has been made, and is about to be yielded.
let deferred: DeferredCall | undefined;

/**
 * A recursive function whose depth is limited by memory, not by the stack. Write it as a
 * `function*`, with `yield` before each recursive call, and call it as usual from outside.
 * Exceptions propagate, such functions may call each other, and `memoize(recursive(…))` remembers
 * results. A missing `yield` throws. O(1) for each call.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const total = recursive(function* (n: number): Recursion<number> {
 *   return n === 0 ? 0 : n + (yield total(n - 1));
 * });
 * assert.equal(total(100_000), 5_000_050_000);
 * ```
 */
export function recursive<Arguments extends unknown[], T>(
  body: (...values: Arguments) => Recursion<T>,
): (...values: Arguments) => T {
  if ((body as { [Symbol.toStringTag]?: string })?.[Symbol.toStringTag] !== "GeneratorFunction") {
    refuse("make a recursive function", "give a function*, and put any memoize() outside");
  }
  let running = false;
  const enter = (...values: Arguments): T => {
    if (deferred) refuseUnyielded();
    const call = new DeferredCall(body(...values));
    if (running) return (deferred = call) as T;
    running = true;
    try {
      return finish(call) as T;
    } finally {
      running = false;
    }
  };
  (enter as Wrapper).arity = body.length;
  return enter;
}

// Runs a call, and all that it yields. `value` is what the current one resumes with.
function finish(call: DeferredCall): unknown {
  // Each `function*` has a prototype of its own, so looking these up on a new one is slow.
  const { next, throw: fail } = passOn.prototype;
  for (let value: unknown, thrown = false;;) {
    try {
      const step: IteratorResult<unknown> = (thrown ? fail : next).call(call.steps, value);
      const callee = deferred;
      value = step.value;
      thrown = false;
      if (callee) {
        if (value !== callee) refuseUnyielded();
        deferred = undefined;
        // After `return f(x)` there is nothing to resume but the passing on of the result.
        if (step.done) next.call(call.steps = passOn());
        callee.caller = call;
        call = callee;
        continue;
      }
      // Anything else that is yielded, such as a remembered result, stands for itself.
      if (!step.done) continue;
      call.onReturn?.(value);
    } catch (error) {
      deferred = undefined;
      value = error;
      thrown = true;
    }
    if (call.caller) call = call.caller;
    else if (thrown) throw value;
    else return value;
  }
}

function* passOn(): Recursion<unknown> {
  return yield undefined;
}
