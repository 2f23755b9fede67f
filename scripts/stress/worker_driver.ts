// The main function of a worker. It runs in a process of its own, which can be stopped.

import { Random } from "../../algorithms/random/random.ts";
import type { Checker } from "../../io/checker.ts";
import { currentHost } from "../../io/host.ts";
import { Reader } from "../../io/reader.ts";
import { runInMemory, type Solve } from "../../io/run.ts";
import { applyChecker } from "../judging/apply_checker.ts";
import { END, type Isolation, type Jobs } from "./worker_protocol.ts";

interface Exports {
  generate(random: Random, size: number): unknown;
  solve: Solve;
  check: Checker;
}

interface Batch {
  readonly requests: unknown[];
  readonly replies: Deno.FsFile;
  readonly deadline: number;
  done: number;
  written: number;
}

// A batch ends early past either bound, so that slow or large cases are judged as they come.
const MOST_MS = 1000, MOST_BYTES = 2 ** 23;

const encoder = new TextEncoder();

const JOBS: { [J in keyof Jobs]: (of: Exports, request: Jobs[J]["request"]) => Jobs[J]["reply"] } =
  {
    generate({ generate }, [seed, size]) {
      const text = generate(new Random(seed), size);
      if (typeof text === "string") return text;
      throw new TypeError(`generate must return a string, not ${Deno.inspect(text).slice(0, 80)}`);
    },
    solve: ({ solve }, text) =>
      runInMemory((input, out) => {
        // What it printed after an `await` would be missed.
        if (solve(input, out) as unknown instanceof Promise) throw new TypeError("solve is async");
      }, text),
    check({ check }, texts) {
      const [input, output, expected] = texts.map((text) =>
        text === null ? undefined : encoder.encode(text)
      );
      return applyChecker(check, { input: input!, expected }, output!).verdict;
    },
  };

/** Does the job that the arguments name with `module`, on the batch on stdin. */
export function drive(module: Exports): void {
  const [job, isolation, path] = Deno.args.slice(-3) as [keyof Jobs, Isolation, string];
  // Kept on the global object, which is all that outlives a reload.
  const batch = (globalThis as { cpkitBatch?: Batch }).cpkitBatch ??= {
    requests: JSON.parse(new Reader(currentHost().read).line()),
    replies: Deno.openSync(path, { append: true }),
    deadline: Date.now() + MOST_MS,
    done: 0,
    written: 0,
  };
  while (true) {
    reply(batch, JSON.stringify(JOBS[job](module, batch.requests[batch.done++] as never)));
    const full = batch.written > MOST_BYTES || Date.now() > batch.deadline;
    if (full || batch.done === batch.requests.length) break;
    // Under a new URL the whole program is evaluated again, and calls this function.
    if (isolation === "reloaded") return void import(`${Deno.mainModule}?${batch.done}`);
  }
  reply(batch, END);
  Deno.exit(0);
}

function reply(batch: Batch, line: string): void {
  let bytes = encoder.encode(`${line}\n`);
  batch.written += bytes.length;
  while (bytes.length) bytes = bytes.subarray(batch.replies.writeSync(bytes));
}
