// The inside of a worker. It runs on every judge's runtime.

import { currentHost } from "../../io/host.ts";
import { Reader } from "../../io/reader.ts";
import { END, type Order, READY } from "./worker_protocol.ts";

declare const require: (name: "fs") => {
  openSync(path: string, flags: "a"): number;
  writeSync(file: number, bytes: Uint8Array): number;
  closeSync(file: number): void;
};

// A batch ends early past either bound, so that slow or large cases are judged as they come.
const MOST_MS = 1000, MOST_BYTES = 2 ** 23;

/** The orders on stdin, and how far the work on the one in hand has come. */
export class Batch {
  order!: Order;
  readonly #host = currentHost();
  readonly #orders = new Reader(this.#host.read);
  #replies!: ReplyFile;
  #deadline = 0;
  #done = 0;

  constructor() {
    this.#takeOrder();
  }

  /** Answers the requests that one load of the program may. Gives whether another load is due. */
  serve(answer: (request: never) => unknown): boolean {
    while (true) {
      const { requests, isolation, first, stays } = this.order, replies = this.#replies;
      // A watched build names this beside each trap.
      (globalThis as { CPKIT_REQUEST?: number }).CPKIT_REQUEST = first + this.#done;
      replies.add(JSON.stringify(answer(requests[this.#done++] as never)));
      const full = replies.size > MOST_BYTES || Date.now() > this.#deadline;
      if (full || this.#done === requests.length) {
        replies.add(END);
        replies.close();
        if (!stays) return false;
        this.#host.write(Uint8Array.of(READY));
        if (this.#orders.eof()) this.#host.exit(0);
        this.#takeOrder();
      } else if (isolation === "reloaded") return true;
    }
  }

  #takeOrder(): void {
    this.order = JSON.parse(this.#orders.line());
    this.#replies = new ReplyFile(this.order.path);
    this.#deadline = Date.now() + MOST_MS;
    this.#done = 0;
  }
}

class ReplyFile {
  size = 0;
  readonly close: () => void;
  readonly #write: (bytes: Uint8Array) => number;
  readonly #encoder = new TextEncoder();
  #bytes = new Uint8Array(0);

  constructor(path: string) {
    // Loading `fs` would slow Deno's start.
    if (typeof Deno !== "undefined") {
      const file = Deno.openSync(path, { append: true });
      [this.#write, this.close] = [(bytes) => file.writeSync(bytes), () => file.close()];
    } else {
      const fs = require("fs"), file = fs.openSync(path, "a");
      [this.#write, this.close] = [(bytes) => fs.writeSync(file, bytes), () => fs.closeSync(file)];
    }
  }

  add(line: string): void {
    if (this.#bytes.length <= 3 * line.length) this.#bytes = new Uint8Array(4 * line.length + 256);
    let end = this.#encoder.encodeInto(line, this.#bytes).written;
    this.#bytes[end++] = 10;
    this.size += end;
    for (let at = 0; at < end;) at += this.#write(this.#bytes.subarray(at, end));
  }
}
