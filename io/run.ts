import { currentHost } from "./host.ts";
import { InputError } from "./input_error.ts";
import { Reader } from "./reader.ts";
import { Writer } from "./writer.ts";

/** The `solve` that a solver exports. */
export type Solve = (input: Reader, out: Writer) => void;

/** What `stress` sets as `CPKIT_RUN`, to be handed the program as a function of its input. */
export type RunHook = (answer: (input: string) => string) => void;

// The bundler defines CPKIT_TRACE: true for a program that the kit will judge, and else false.
type Judged = { CPKIT_TRACE?: boolean; CPKIT_RUN?: RunHook };

/**
 * Runs `solve` on the standard streams. Output is flushed before each read, and however the program
 * ends, and `console.log` stays in order with it. It needs no permission.
 */
export function run(solve: Solve): void {
  if ((globalThis as Judged).CPKIT_TRACE) {
    // The usual ten frames can all be the kit's, and leave out the solver's line.
    Object.assign(Error, { stackTraceLimit: 20 });
    if (offerToHook(solve)) return;
  }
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
    // On a sample, the fault is likely the solver's, so its line helps.
    if ((globalThis as Judged).CPKIT_TRACE || !(error instanceof InputError)) throw error;
    console.error(error.message);
    host.exit(1);
  } finally {
    out.flush();
  }
}

function offerToHook(solve: Solve): boolean {
  const hook = (globalThis as Judged).CPKIT_RUN;
  hook?.(inMemory((input, out) => {
    // What it printed after an `await` would be missed.
    if (solve(input, out) as unknown instanceof Promise) throw new TypeError("solve is async");
  }));
  return hook !== undefined;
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
  return inMemory(solve)(input);
}

// `solve` as a function of its input. Buffers cost more than a small case, so all share them.
function inMemory(solve: Solve): (input: string | Uint8Array) => string {
  const decoder = new TextDecoder();
  let text = "", reader: Reader | undefined;
  // A Writer never cuts a character, so each piece decodes alone.
  const out = new Writer((bytes) => text += decoder.decode(bytes), 4096);
  return (input) => {
    text = "";
    solve(reader = new Reader(input, reader), out);
    out.flush();
    return text;
  };
}
