import { join } from "node:path";
import { temporaryFolder } from "../cli/leftovers.ts";
import { type Execution, feeder, type Limits, Supervised } from "../judging/process.ts";
import { readText, statIfAny } from "../workspace/files.ts";
import type { Worker } from "./worker.ts";
import {
  END,
  GROUP,
  type Isolation,
  type Jobs,
  type Order,
  READY,
  THREW,
} from "./worker_protocol.ts";

/** What a worker made of a batch. */
export interface Replies<J extends keyof Jobs> {
  /** For the first requests, in order. */
  readonly replies: Jobs[J]["reply"][];
  /** How the worker ended, if the next request stopped it: by a crash, a limit or an exit. */
  readonly stopped?: Execution;
  /** Whether a solver wrote to stdout, which its replies then lack. */
  readonly printed: boolean;
  /** Whether the process had served another batch before. */
  readonly reused: boolean;
}

/** After a batch of more requests than this, another is likely, and the process waits for it. */
const LONG_BATCH = 400, WAIT_MS = 1000;

/** A worker that is silent this long within a group is stopped, and its cases are run singly. */
const GROUP_SILENCE_MS = 400;

/** Runs batches on a worker. A warm process serves the next batch too, if that comes soon. */
export class Runner<J extends keyof Jobs> {
  /** How many requests it has been given. */
  given = 0;
  #waiting: { process: WorkerProcess; timer: ReturnType<typeof setTimeout> } | undefined;
  #closed: Promise<unknown> | undefined;

  /** With `endsOnce`, the first batch runs the program to its end, where it may yet print. */
  constructor(readonly worker: Worker<J>, private readonly endsOnce = false) {}

  /** Runs a batch, which must not be empty. The time limit is for each request. */
  async run(
    requests: readonly Jobs[J]["request"][],
    limits: Required<Limits>,
    isolation: Isolation = "shared",
  ): Promise<Replies<J>> {
    using folder = temporaryFolder();
    const { job, script } = this.worker, path = join(folder.path, "replies"), first = this.given;
    const stays = isolation === "shared" && requests.length > LONG_BATCH &&
      !(this.endsOnce && !first);
    this.given += requests.length;
    if (isolation !== "shared") this.close();
    const warm = this.#take(), process = warm ?? new WorkerProcess(this.worker, limits);
    Deno.writeTextFileSync(path, "");
    const ended = await process.serve(
      { job, isolation, requests, first, stays, path, script },
      limits,
    );
    if (!ended) {
      this.close();
      this.#waiting = { process, timer: setTimeout(() => this.close(), WAIT_MS) };
    }

    const lines = linesIn(path), last = lines.at(-1);
    const isKnown = last === THREW || (last !== END && lines.length < GROUP);
    const replies = JSON.parse(`[${lines.filter((line) => line !== END && line !== THREW)}]`);
    const stopped = isKnown && replies.length < requests.length ? ended : undefined;
    // The process may have been worn out by earlier batches.
    if (warm && stopped && !replies.length) {
      this.given = first;
      return await this.run(requests, limits, isolation);
    }
    return { replies, stopped, printed: job === "solve" && process.printed, reused: !!warm };
  }

  /** Ends any process that waits. It resolves once all that it wrote to stderr has been seen. */
  async close(): Promise<void> {
    this.#closed = Promise.all([this.#closed, this.#take()?.close()]);
    await this.#closed;
  }

  #take(): WorkerProcess | undefined {
    const { process, timer } = this.#waiting ?? {};
    clearTimeout(timer);
    this.#waiting = undefined;
    return process;
  }
}

class WorkerProcess {
  /** Whether the program has written to stdout. */
  printed = false;
  readonly #process: Supervised;
  readonly #stdin: ReturnType<typeof feeder>;
  readonly #ended: Promise<Execution>;
  #onReady: (() => void) | undefined;

  constructor(worker: Worker<keyof Jobs>, { memoryLimit, outputLimit }: Limits) {
    this.#process = new Supervised(worker, { memoryLimit });
    this.#stdin = feeder(this.#process);
    this.#ended = this.#process.gather({ outputLimit }, (bytes) => {
      const isReady = !this.printed && bytes.length === 1 && bytes[0] === READY;
      if (isReady && this.#onReady) return this.#onReady();
      this.printed = true;
      // What a solver prints is part of its answer, so the first byte makes the batch worthless.
      if (worker.job === "solve") this.#process.kill("OLE");
      else this.#stdin.close();
    });
  }

  /** Gives how the process ended, or undefined if it has done `order` and waits for another. */
  async serve(order: Order, { timeLimit }: Required<Limits>): Promise<Execution | undefined> {
    this.#stdin.send(new TextEncoder().encode(`${JSON.stringify(order)}\n`));
    if (!order.stays) this.#stdin.close();
    let written = 0, heard = performance.now();
    const isGrouping = (): boolean => {
      const lines = linesIn(order.path);
      return lines.length >= GROUP && lines.at(-1) !== END;
    };
    const watchdog = setInterval(() => {
      // Deno 2.4 may still fire a timer that was cleared just as it fell due, when the file is gone.
      const size = statIfAny(order.path)?.size ?? 0;
      if (size > written) [written, heard] = [size, performance.now()];
      const silence = performance.now() - heard;
      // Within a group, a hang would only have to be waited for again.
      if (silence > timeLimit * 1000 || (size && silence > GROUP_SILENCE_MS && isGrouping())) {
        this.#process.kill("TLE");
      }
    }, 20);
    const ready = Promise.withResolvers<undefined>();
    this.#onReady = order.stays ? () => ready.resolve(undefined) : undefined;
    const ended = await Promise.race([this.#ended, ready.promise]);
    clearInterval(watchdog);
    return ended;
  }

  close(): Promise<Execution> {
    this.#stdin.close();
    return this.#ended;
  }
}

/** The lines of a file of replies. What follows the last line end was cut short. */
function linesIn(path: string): string[] {
  return readText(path).split("\n").slice(0, -1);
}
