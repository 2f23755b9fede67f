import type { Stage } from "../judging/program.ts";
import { textOf } from "../judging/text.ts";
import type { Result } from "../judging/verdict.ts";
import type { Suite } from "../workspace/suite.ts";
import type { Generated } from "../workers/generator.ts";
import { prepareWorkers, screen, type Workers } from "./screen.ts";
import { prepareProcesses, type Processes, runNaive, runTrial } from "./trial.ts";
import type { Isolation } from "../workers/worker_protocol.ts";

/** A generated case that failed in fresh processes. */
export type Failure = Generated & { readonly result: Result };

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
  readonly processes: Processes;
  readonly #note: (text: string) => void;
  #workers: Workers | undefined;
  #isolation: Isolation = "shared";
  #naiveSpoke = false;

  /** `note` is told why the tester slows down. */
  static async prepare(
    suite: Suite,
    stage: Stage,
    naivePath: string | undefined,
    note: (text: string) => void,
  ): Promise<Tester> {
    const processes = await prepareProcesses(suite, stage, naivePath);
    return new Tester(processes, await prepareWorkers(suite, stage, processes), note);
  }

  private constructor(
    processes: Processes,
    workers: Workers | undefined,
    note: (text: string) => void,
  ) {
    this.processes = processes;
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

  /** Whether there is a naive solver, and it has printed nothing so far, nor does on `draw()`. */
  async naiveIsSilent(draw: () => Promise<Generated[]>): Promise<boolean> {
    const { naive, judge } = this.processes;
    if (!naive || this.#naiveSpoke) return false;
    for (const { input } of await draw()) {
      const { output, culprit } = await runNaive(naive, input, judge.settings);
      if (output.length || culprit) return false;
    }
    return true;
  }

  async #trial(input: string): Promise<Result> {
    const result = await runTrial(this.processes, input);
    this.#naiveSpoke ||= result.expected?.length !== 0;
    return result;
  }

  async #inMemory(workers: Workers, cases: readonly Generated[]): Promise<Outcome> {
    const inputs = cases.map(({ input }) => input);
    const screening = await screen(workers, inputs, this.#isolation);
    if (!screening) {
      this.#useProcesses("A solver prints without its Writer");
      return { passed: 0 };
    }
    const { passed, suspect, reused, outputs } = screening;
    // With no suspect, the last case stands for the batch: the file may do more than call `run`.
    const i = suspect ? passed : passed - 1;
    const trial = await this.#trial(inputs[i]);
    const agrees = suspect ? trial.culprit !== undefined : !trial.culprit &&
      (workers.checker !== undefined || textOf(trial.output) === outputs[i]);
    if (agrees) return { passed, failure: failureOf(cases[i], trial) };

    // Where a case had fresh modules, state is not the cause.
    if (this.#isolation === "shared" && (i > 0 || reused)) {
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
    const trials: Result[] = [];
    let next = 0, failed = false;
    await Promise.all(Array.from({ length: jobs }, async () => {
      while (next < cases.length && !failed && Date.now() < deadline) {
        const i = next++;
        trials[i] = await this.#trial(cases[i].input);
        failed ||= trials[i].culprit !== undefined;
      }
    }));
    const i = trials.findIndex(({ culprit }) => culprit);
    if (i < 0) return { passed: trials.length };
    // Trials side by side slow each other, so a time-out must happen again alone.
    const slow = trials[i].verdict === "TLE";
    const failure = failureOf(
      cases[i],
      slow ? await this.#trial(cases[i].input) : trials[i],
    );
    return { passed: failure ? i : i + 1, failure };
  }
}

function failureOf(generated: Generated, result: Result): Failure | undefined {
  return result.culprit && { ...generated, result };
}
