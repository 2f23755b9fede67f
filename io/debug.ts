// The bundler defines both: the first in a submission, and the second in a run that is timed.
type Defined = { CPKIT_BUNDLE?: boolean; CPKIT_TRACE?: boolean };

let debugCalls = 0, debugMs = 0;

/**
 * Prints `values` to stderr at home, and nothing on a judge, though the arguments of a call are
 * still evaluated there. So that a solver gets the verdict of its bundle, it falls silent in a timed
 * run once it has printed 20 times and taken 50 ms. Under `cpkit run` it never does.
 *
 * @example
 * ```ts
 * debug("distances", [0, 3, 1]);
 * ```
 */
export function debug(...values: unknown[]): void {
  if (!(globalThis as Defined).CPKIT_BUNDLE) printDebug(values);
}

function printDebug(values: unknown[]): void {
  if (debugMs === Infinity) return;
  const began = Date.now();
  console.error(...values);
  debugMs += Date.now() - began;
  if ((globalThis as Defined).CPKIT_TRACE && ++debugCalls >= 20 && debugMs >= 50) {
    console.error("(debug() stops here, to keep the time true; `run` shows every call)");
    debugMs = Infinity;
  }
}
