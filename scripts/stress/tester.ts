import { textOf } from "../judging/text.ts";
import type { Suite } from "../workspace/suite.ts";
import type { Generated } from "./generator.ts";
import { prepareWorkers, screen, type Workers } from "./screen.ts";
import { prepareProcesses, type Processes, runTrial, type Trial } from "./trial.ts";
import type { Isolation } from "./worker_protocol.ts";

/** A generated case that failed in fresh processes. */
export type Failure = Generated & Required<Trial>;

/** How far a batch got. */
export interface Outcome {
  /** How many of its first cases passed. */
  readonly passed: number;
  /** The next case, if it failed. */
  readonly failure?: Failure;
}

/**
 * Tests generated cases in the fastest way that agrees with fresh processes: in memory, else in
 * memory with the modules loaded anew for each case, else as processes.
 */
export class Tester {
  readonly #processes: Processes;
  readonly #note: (text: string) => void;
  #workers: Workers | undefined;
  #isolation: Isolation = "shared";

  /** `note` is told why the tester slows down. */
  static async prepare(
    suite: Suite,
    naivePath: string | undefined,
    note: (text: string) => void,
  ): Promise<Tester> {
    const [processes, workers] = await Promise.all([
      prepareProcesses(suite, naivePath),
      // A fault in a source is reported once, from its build as a process.
      prepareWorkers(suite, naivePath).catch(() => undefined),
    ]);
    return new Tester(processes, workers, note);
  }

  private constructor(
    processes: Processes,
    workers: Workers | undefined,
    note: (text: string) => void,
  ) {
    this.#processes = processes;
    this.#workers = workers;
    this.#note = note;
  }

  /** How cases run now. It only ever changes to a slower way. */
  get mode(): Isolation | "processes" {
    return this.#workers ? this.#isolation : "processes";
  }

  /** Tests the first of `cases` in order, for about a second at most, and up to a failure. */
  test(cases: readonly Generated[]): Promise<Outcome> {
    return this.#workers ? this.#inMemory(this.#workers, cases) : this.#asProcesses(cases);
  }

  async #inMemory(workers: Workers, cases: readonly Generated[]): Promise<Outcome> {
    const inputs = cases.map(({ input }) => input);
    const screening = await screen(workers, inputs, this.#isolation);
    if (!screening) {
      this.#useProcesses("A solver prints without its Writer");
      return { passed: 0 };
    }
    const { passed, suspect, outputs } = screening;
    // With no suspect, the last case stands for the batch: `solve` may not be what the file runs.
    const i = suspect ? passed : passed - 1;
    const trial = await runTrial(this.#processes, inputs[i]);
    const agrees = suspect ? trial.culprit !== undefined : !trial.culprit &&
      (workers.checker !== undefined || textOf(trial.result.output) === outputs[i]);
    if (agrees) return { passed, failure: failureOf(cases[i], trial) };

    // The first case of a batch has a fresh module, so there state is not the cause.
    if (this.#isolation === "shared" && i > 0) {
      this.#isolation = "reloaded";
      this.#note(
        "A case ran differently in a fresh process, so modules are reloaded for each case",
      );
    } else this.#useProcesses("A program exits, or does not do in memory what it does alone");
    const failure = failureOf(cases[i], trial);
    return { passed: failure ? i : 0, failure };
  }

  #useProcesses(cause: string): void {
    this.#workers = undefined;
    this.#note(`${cause}, so each case runs as processes`);
  }

  async #asProcesses(cases: readonly Generated[]): Promise<Outcome> {
    const jobs = Math.min(8, navigator.hardwareConcurrency), deadline = Date.now() + 1000;
    const trials: Trial[] = [];
    let next = 0, failed = false;
    await Promise.all(Array.from({ length: jobs }, async () => {
      while (next < cases.length && !failed && Date.now() < deadline) {
        const i = next++;
        trials[i] = await runTrial(this.#processes, cases[i].input);
        failed ||= trials[i].culprit !== undefined;
      }
    }));
    const i = trials.findIndex(({ culprit }) => culprit);
    if (i < 0) return { passed: trials.length };
    // Trials side by side slow each other, so a time-out must happen again alone.
    const slow = trials[i].result.verdict === "TLE";
    const failure = failureOf(
      cases[i],
      slow ? await runTrial(this.#processes, cases[i].input) : trials[i],
    );
    return { passed: failure ? i : i + 1, failure };
  }
}

function failureOf(generated: Generated, { result, culprit }: Trial): Failure | undefined {
  return culprit && { ...generated, result, culprit };
}
