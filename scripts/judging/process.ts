import { plainEnvironment } from "../cli/capture.ts";
import { spawnBound } from "../cli/leftovers.ts";
import { killTree, peakMemory } from "../cli/process_tree.ts";

/** How to start a program. */
export interface Launch {
  readonly argv: readonly string[];
  readonly cwd?: string;
  /** Sees all of stderr as it comes. */
  readonly onStderr?: (text: string) => void;
}

/** What a process may use: seconds of wall time, and MiB. A limit that is left out is not set. */
export interface Limits {
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly outputLimit?: number;
}

/** The verdict for passing a limit. */
export type Excess = "TLE" | "MLE" | "OLE";

/** How a process ended. */
export interface Ending {
  readonly status: Deno.CommandStatus;
  readonly exceeded: Excess | undefined;
  /** Whether this process was killed from here, and so is not to blame for its status. */
  readonly killed: boolean;
  readonly timeMs: number;
  /** The peak that sampling saw, or null where it cannot be measured. */
  readonly memoryKib: number | null;
}

/** A process that has ended, and what it printed. */
export interface Execution extends Ending {
  readonly stdout: Uint8Array;
  /** The end of what it printed to stderr. */
  readonly stderr: string;
}

type Streams = Pick<Deno.CommandOptions, "stdin" | "stdout" | "stderr">;

const MIB = 2 ** 20;
const KEPT_STDERR = 16384;

/** How long a pipe may stay open after its process ends, which it does if a descendant holds it. */
const LINGER_MS = 1000;

/** A child process that is held to its time and memory limits, and never outlives this one. */
export class Supervised {
  readonly child: Deno.ChildProcess;
  readonly ended: Promise<Ending>;
  readonly #onStderr: Launch["onStderr"];
  #exceeded: Excess | undefined;
  #alive = true;
  #killed = false;
  #excusedMs = 0;

  /** Each stream is piped, unless `streams` says otherwise. */
  constructor({ argv, cwd, onStderr }: Launch, limits: Limits, streams: Streams = {}) {
    const [program, ...args] = argv;
    const stdio: Streams = { stdin: "piped", stdout: "piped", stderr: "piped", ...streams };
    const options = { args, cwd, env: plainEnvironment(), clearEnv: true, ...stdio };
    this.child = spawnBound(new Deno.Command(program, options));
    this.#onStderr = onStderr;
    this.ended = this.#watch(limits);
  }

  /** Ends the process and its descendants, for passing a limit if one is given. */
  kill(exceeded?: Excess): void {
    this.#exceeded ??= exceeded;
    if (!this.#alive) return;
    this.#killed = true;
    killTree(this.child.pid);
  }

  /** Leaves time that the process spent waiting for another out of its own. */
  excuse(ms: number): void {
    this.#excusedMs += ms;
  }

  /** Gathers the piped output until the process ends. `relay` sees each piece of stdout. */
  async gather(
    { outputLimit = Infinity }: Limits,
    relay?: (bytes: Uint8Array) => void,
  ): Promise<Execution> {
    const stdout: Uint8Array[] = [];
    let size = 0, stderr = "";
    const decoder = new TextDecoder();
    await Promise.all([
      this.#drain(this.child.stdout, (bytes) => {
        if ((size += bytes.length) > outputLimit * MIB) return this.kill("OLE");
        stdout.push(bytes);
        relay?.(bytes);
      }),
      this.#drain(this.child.stderr, (bytes) => {
        const text = decoder.decode(bytes, { stream: true });
        this.#onStderr?.(text);
        stderr = (stderr + text).slice(-KEPT_STDERR);
      }),
    ]);
    const ending = await this.ended;
    return { ...ending, exceeded: this.#exceeded, stdout: concatenate(stdout), stderr };
  }

  async #watch({ timeLimit = Infinity, memoryLimit = Infinity }: Limits): Promise<Ending> {
    const began = performance.now();
    const spent = (): number => performance.now() - began - this.#excusedMs;
    let memoryKib = 0;
    const sample = (): void => {
      // Deno 2.4 may still fire a timer that was cleared just as it fell due.
      if (!this.#alive) return;
      const elapsed = spent();
      memoryKib = Math.max(memoryKib, peakMemory(this.child.pid));
      if (memoryKib > memoryLimit * 1024) this.kill("MLE");
      else if (elapsed > timeLimit * 1000) this.kill("TLE");
      // Often at first, for the sake of programs that end at once.
      timer = setTimeout(sample, elapsed < 200 ? 3 : 8);
    };
    let timer = setTimeout(sample, 3);
    const status = await this.child.status;
    const timeMs = spent();
    this.#alive = false;
    clearTimeout(timer);
    if (timeMs > timeLimit * 1000) this.#exceeded ??= "TLE";
    const killed = this.#killed && !status.success;
    return { status, exceeded: this.#exceeded, killed, timeMs, memoryKib: memoryKib || null };
  }

  async #drain(
    stream: ReadableStream<Uint8Array>,
    take: (bytes: Uint8Array) => void,
  ): Promise<void> {
    const reader = stream.getReader({ mode: "byob" });
    let open = true, timer: ReturnType<typeof setTimeout> | undefined;
    this.ended.then(() => {
      // A pipe holds little, so a few more reads empty it even if this process was held up.
      const giveUp = (turns: number): void => {
        if (open && turns) timer = setTimeout(giveUp, LINGER_MS / 20, turns - 1);
        else if (open) reader.cancel();
      };
      giveUp(20);
    });
    // One buffer serves every read. By default each piece, however small, would hold 64 KiB.
    for (let buffer = new ArrayBuffer(65536);;) {
      const { done, value } = await reader.read(new Uint8Array(buffer));
      if (done) break;
      take(value.slice());
      buffer = value.buffer;
    }
    open = false;
    clearTimeout(timer);
  }
}

/** Runs a program on `input`, under `limits`. */
export function execute(launch: Launch, input: Uint8Array, limits: Limits): Promise<Execution> {
  const process = new Supervised(launch, limits);
  const stdin = feeder(process);
  stdin.send(input);
  stdin.close();
  return process.gather(limits);
}

/** The piped stdin of a process. A program need not read all its input, so no write fails. */
export function feeder({ child }: Supervised): { send(bytes: Uint8Array): void; close(): void } {
  const writer = child.stdin.getWriter(), ignore = (): void => {};
  return {
    send: (bytes) => void (bytes.length && writer.write(bytes).catch(ignore)),
    close: () => void writer.close().catch(ignore),
  };
}

function concatenate(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
