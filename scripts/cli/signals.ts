/**
 * Turns Ctrl-C and its kin into an ordinary exit. That waits for synchronous work, such as saving a
 * file, and runs the `unload` listeners.
 */
export function exitOnSignals(): void {
  const numbers = Deno.build.os === "windows"
    ? { SIGINT: 2 }
    : { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };
  for (const [signal, number] of Object.entries(numbers)) {
    Deno.addSignalListener(signal as Deno.Signal, () => Deno.exit(128 + number));
  }
}
