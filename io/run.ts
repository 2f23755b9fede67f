import { currentHost } from "./host.ts";
import { InputError } from "./input_error.ts";
import { Reader } from "./reader.ts";
import { Writer } from "./writer.ts";

/** The `solve` that a solver exports. */
export type Solve = (input: Reader, out: Writer) => void;

/**
 * Runs `solve` on the standard streams. Output is flushed before each read, and however the program
 * ends, and `console.log` stays in order with it. It needs no permission.
 */
export function run(solve: Solve): void {
  const host = currentHost(), log = console.log;
  const out = new Writer((bytes) => {
    while (bytes.length) bytes = bytes.subarray(host.write(bytes));
  });
  const input = new Reader((buffer) => {
    out.flush();
    return host.read(buffer);
  });
  console.log = (...values) => {
    if (host.format) out.line(host.format(...values));
    out.flush();
    if (!host.format) log(...values);
  };
  host.onExit(() => out.flush());
  try {
    solve(input, out);
  } catch (error) {
    // The runner defines CPKIT_TRACE: on a sample, the fault is likely the solver's, so its line helps.
    if ((globalThis as { CPKIT_TRACE?: boolean }).CPKIT_TRACE || !(error instanceof InputError)) {
      throw error;
    }
    console.error(error.message);
    host.exit(1);
  } finally {
    out.flush();
  }
}

/**
 * Runs `solve` on `input`, and returns what it wrote to its `Writer`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(runInMemory((input, out) => out.line(input.int() + input.int()), "1 2"), "3\n");
 * ```
 */
export function runInMemory(solve: Solve, input: string | Uint8Array): string {
  const decoder = new TextDecoder();
  let text = "";
  // A Writer never cuts a character, so each piece decodes alone.
  const out = new Writer((bytes) => text += decoder.decode(bytes), 4096);
  solve(new Reader(input), out);
  out.flush();
  return text;
}
