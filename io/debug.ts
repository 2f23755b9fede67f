/**
 * Prints `values` to stderr at home, and nothing on a judge. The bundler defines `CPKIT_BUNDLE`,
 * which leaves this function empty; the arguments of a call are still evaluated.
 */
export function debug(...values: unknown[]): void {
  if (!(globalThis as { CPKIT_BUNDLE?: boolean }).CPKIT_BUNDLE) console.error(...values);
}
