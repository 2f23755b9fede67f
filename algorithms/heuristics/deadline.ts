import { checkNumber, refuse } from "../internal/checks.ts";

// Declared here so that a submission checks without the types of any one runtime.
declare const performance: { now(): number };
declare const process: { uptime(): number };

/**
 * A moment, counted from the start of the process as a judge counts it, however late it is made.
 * Leave a margin of 0.1 s: the runtime's clock starts a little late, and printing takes time too.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const deadline = new Deadline(0.05);
 * while (!deadline.passed()); // Improve the answer here.
 * assert.ok(deadline.elapsed() >= 0.05 && deadline.remaining() === 0);
 * ```
 */
export class Deadline {
  readonly #seconds: number;

  /** The moment `seconds` after the process started, which is finite and at least 0. O(1). */
  constructor(seconds: number) {
    if (!(checkNumber(seconds) >= 0 && seconds < Infinity)) {
      refuse(`set a deadline at ${seconds} s`, "it must be finite, and at least 0");
    }
    this.#seconds = seconds;
  }

  /** The seconds since the process started. Like the others, it reads the clock once. */
  elapsed(): number {
    // Before version 16, Node has no global `performance`.
    return typeof performance === "undefined" ? process.uptime() : performance.now() / 1000;
  }

  /** The seconds that are left, or 0. */
  remaining(): number {
    return Math.max(0, this.#seconds - this.elapsed());
  }

  /** Whether the moment has come. */
  passed(): boolean {
    return this.elapsed() >= this.#seconds;
  }
}

/** Throws unless `deadline` is a `Deadline` or undefined. */
export function checkDeadline(deadline: unknown): void {
  if (deadline === undefined || deadline instanceof Deadline) return;
  refuse(`use ${deadline} as a deadline`, "give new Deadline(seconds)");
}
