// The inside of a worker. It runs on every judge's runtime.

import { currentHost } from "../../io/host.ts";
import { Reader } from "../../io/reader.ts";
import { END, GROUP, type Order, READY, THREW } from "./worker_protocol.ts";

declare const require: (name: "fs") => {
  openSync(path: string, flags: "a"): number;
  writeSync(file: number, bytes: Uint8Array): number;
  closeSync(file: number): void;
};

// A batch ends early past either bound, so that slow or large cases are judged as they come.
const MOST_MS = 1000, MOST_BYTES = 2 ** 23;

/** How long a reply may wait for others. */
const GROUP_MS = 4;

/** The orders on stdin, and how far the work on the one in hand has come. */
export class Batch {
  order!: Order;
  readonly #host = currentHost();
  readonly #orders = new Reader(this.#host.read);
  #replies!: ReplyFile;
  #deadline = 0;
  #flushed = 0;
  #done = 0;

  constructor() {
    this.#takeOrder();
  }

  /** Answers the requests that one load of the program may. Gives whether another load is due. */
  serve(answer: (request: never) => unknown): boolean {
    try {
      while (!this.#ends(answer)) if (this.order.isolation === "reloaded") return true;
      return false;
    } catch (error) {
      this.#replies.end(THREW);
      throw error;
    }
  }

  /** Answers one request, and gives whether it was the last of all. */
  #ends(answer: (request: never) => unknown): boolean {
    const { requests, first, stays } = this.order, replies = this.#replies;
    // A watched build names this beside each trap.
    (globalThis as { CPKIT_REQUEST?: number }).CPKIT_REQUEST = first + this.#done;
    replies.pending.push(answer(requests[this.#done++] as never));
    const now = Date.now();
    if (this.#done <= GROUP || replies.pending.length === GROUP || now - this.#flushed > GROUP_MS) {
      replies.flush();
      this.#flushed = now;
    }
    if (replies.size <= MOST_BYTES && now <= this.#deadline && this.#done < requests.length) {
      return false;
    }
    replies.end(END);
    if (!stays) return true;
    this.#host.write(Uint8Array.of(READY));
    if (this.#orders.eof()) this.#host.exit(0);
    this.#takeOrder();
    return false;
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
  pending: unknown[] = [];
  readonly #close: () => void;
  readonly #write: (bytes: Uint8Array) => number;
  readonly #encoder = new TextEncoder();

  constructor(path: string) {
    // Loading `fs` would slow Deno's start.
    if (typeof Deno !== "undefined") {
      const file = Deno.openSync(path, { append: true });
      [this.#write, this.#close] = [(bytes) => file.writeSync(bytes), () => file.close()];
    } else {
      const fs = require("fs"), file = fs.openSync(path, "a");
      [this.#write, this.#close] = [(bytes) => fs.writeSync(file, bytes), () => fs.closeSync(file)];
    }
  }

  flush(): void {
    if (this.pending.length) this.#add(JSON.stringify(this.pending).slice(1, -1));
    this.pending = [];
  }

  end(line: string): void {
    this.flush();
    this.#add(line);
    this.#close();
  }

  #add(line: string): void {
    let bytes = this.#encoder.encode(`${line}\n`);
    this.size += bytes.length;
    while (bytes.length) bytes = bytes.subarray(this.#write(bytes));
  }
}
