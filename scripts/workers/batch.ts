// The inside of a worker. It runs on every judge's runtime.

import { currentHost } from "../../io/host.ts";
import { Reader } from "../../io/reader.ts";
import { END, type Order } from "./worker_protocol.ts";

declare const require: (name: "fs") => {
  openSync(path: string, flags: "a"): number;
  writeSync(file: number, bytes: Uint8Array): number;
};

// A batch ends early past either bound, so that slow or large cases are judged as they come.
const MOST_MS = 1000, MOST_BYTES = 2 ** 23;

/** The order on stdin, and how far the work on it has come. */
export class Batch {
  readonly order: Order = JSON.parse(new Reader(currentHost().read).line());
  readonly #append = appenderTo(this.order.path);
  readonly #encoder = new TextEncoder();
  readonly #deadline = Date.now() + MOST_MS;
  #done = 0;
  #written = 0;

  /** Answers the requests that one load of the program may. Gives whether another load is due. */
  serve(answer: (request: never) => unknown): boolean {
    const { requests, isolation } = this.order;
    for (;;) {
      // A watched build names this beside each trap.
      (globalThis as { CPKIT_REQUEST?: number }).CPKIT_REQUEST = this.#done;
      this.#reply(JSON.stringify(answer(requests[this.#done++] as never)));
      const full = this.#written > MOST_BYTES || Date.now() > this.#deadline;
      if (full || this.#done === requests.length) break;
      if (isolation === "reloaded") return true;
    }
    this.#reply(END);
    return false;
  }

  #reply(line: string): void {
    let bytes = this.#encoder.encode(`${line}\n`);
    this.#written += bytes.length;
    while (bytes.length) bytes = bytes.subarray(this.#append(bytes));
  }
}

// Loading `fs` would slow Deno's start.
function appenderTo(path: string): (bytes: Uint8Array) => number {
  if (typeof Deno !== "undefined") {
    const file = Deno.openSync(path, { append: true });
    return (bytes) => file.writeSync(bytes);
  }
  const fs = require("fs"), file = fs.openSync(path, "a");
  return (bytes) => fs.writeSync(file, bytes);
}
