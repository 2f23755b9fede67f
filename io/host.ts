// The few lines that differ between Deno, and Node or Bun. Nothing here imports a `node:` module:
// that slows Deno's start, and Node 15.8 lacks the prefix.

/** The standard streams and the end of the process. */
export interface Host {
  read(buffer: Uint8Array): number;
  write(bytes: Uint8Array): number;
  onExit(listener: () => void): void;
  exit(status: number): void;
  /** The text that `console.log` would print, where that function does not print at once. */
  format?(...values: unknown[]): string;
}

// Declared here so that a submission checks without the types of any one runtime.
declare const Deno: {
  stdin: { readSync(buffer: Uint8Array): number | null };
  stdout: { writeSync(bytes: Uint8Array): number };
  exit(status: number): void;
};
declare function addEventListener(event: "unload", listener: () => void): void;
declare const process: {
  on(event: "exit", listener: () => void): void;
  exit(status: number): void;
};
declare const require: {
  (name: "fs"): Record<"readSync" | "writeSync", (fd: number, bytes: Uint8Array) => number>;
  (name: "util"): { format(...values: unknown[]): string };
};

/** The host that the program is running on. */
export function currentHost(): Host {
  if (typeof Deno !== "undefined") {
    return {
      read: (buffer) => patiently(() => Deno.stdin.readSync(buffer) ?? 0),
      // Deno may have written a part before it throws, so trying again would repeat output.
      write: (bytes) => Deno.stdout.writeSync(bytes),
      onExit: (listener) => addEventListener("unload", listener),
      exit: (status) => Deno.exit(status),
    };
  }
  // Deno takes a literal `require("fs")` for an import, and then fetches and reads Node's types.
  const load = require, fs = load("fs");
  return {
    read: (buffer) => patiently(() => fs.readSync(0, buffer)),
    write: (bytes) => patiently(() => fs.writeSync(1, bytes)),
    onExit: (listener) => process.on("exit", listener),
    exit: (status) => process.exit(status),
    format: (...values) => load("util").format(...values),
  };
}

// Sleeps and tries again while a non-blocking stream is not ready. Node on Windows throws EOF.
function patiently(transfer: () => number): number {
  for (let pause = 0.05;; pause = Math.min(2 * pause, 5)) {
    try {
      return transfer();
    } catch (error) {
      const { code, name } = error as Error & { code?: string };
      if (code === "EOF") return 0;
      if (code !== "EAGAIN" && name !== "WouldBlock") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}
