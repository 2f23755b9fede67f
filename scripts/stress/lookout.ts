import type { Trap } from "../build/traps/trap.ts";
import type { Judge } from "../judging/judge.ts";
import type { Program, Stage } from "../judging/program.ts";
import { listening, watchCase, watchedLimits, watchedProgram } from "../judging/traps.ts";
import type { Result } from "../judging/verdict.ts";
import type { Generated } from "../workers/generator.ts";
import { Runner } from "../workers/runner.ts";
import { solveWorker, type Worker } from "../workers/worker.ts";
import type { Isolation } from "../workers/worker_protocol.ts";
import type { Processes } from "./trial.ts";

/** Is given the traps that happened on a generated case. */
export type OnTraps = (traps: readonly Trap[], generated: Generated) => void;

/** Runs the solver's watched build on cases that the plain one has passed. */
export class Lookout {
  readonly #runner: Runner<"solve"> | undefined;
  /** The latest batches, the last first, each with the number of its first request. */
  #batches: { first: number; cases: readonly Generated[] }[] = [];
  #watching: Promise<void> | undefined;

  private constructor(
    private readonly program: Program,
    worker: Worker<"solve"> | undefined,
    private readonly judge: Judge,
    private readonly onTraps: OnTraps,
  ) {
    this.#runner = worker && new Runner(listening(worker, (trap) => this.#take(trap)));
  }

  /** Gives undefined for a solver that cannot be watched. */
  static async prepare(
    { solver, judge }: Processes,
    stage: Stage,
    onTraps: OnTraps,
  ): Promise<Lookout | undefined> {
    const program = await watchedProgram(solver);
    return program && new Lookout(program, await solveWorker(program, stage), judge, onTraps);
  }

  /**
   * Watches `cases`, which the plain build passed in `mode`, taking `timeMs` for them all. In memory
   * that goes on beside the next batch, until `finish`.
   */
  async watch(
    cases: readonly Generated[],
    mode: Isolation | "processes",
    timeMs: number,
  ): Promise<void> {
    await this.#watching;
    if (this.#runner && mode !== "processes") {
      this.#watching = this.#inMemory(this.#runner, cases, mode, timeMs);
      return;
    }
    let next = 0;
    await Promise.all(
      Array.from({ length: Math.min(8, navigator.hardwareConcurrency) }, async () => {
        while (next < cases.length) {
          const generated = cases[next++];
          this.onTraps(await this.trapsOn(generated, { verdict: "AC", timeMs }), generated);
        }
      }),
    );
  }

  /** Waits until every trap in the cases so far has been told. */
  async finish(): Promise<void> {
    await this.#watching;
    await this.#runner?.close();
  }

  /** The traps on one case, in a fresh process. */
  async trapsOn(
    { input }: Generated,
    plain: Pick<Result, "verdict" | "timeMs">,
  ): Promise<readonly Trap[]> {
    const data = { input: new TextEncoder().encode(input) };
    return (await watchCase(this.program, data, this.judge, plain)).traps;
  }

  async #inMemory(
    runner: Runner<"solve">,
    cases: readonly Generated[],
    isolation: Isolation,
    timeMs: number,
  ): Promise<void> {
    const limits = watchedLimits(this.judge.settings, timeMs);
    const deadline = Date.now() + 1000 * limits.timeLimit;
    while (cases.length && Date.now() < deadline) {
      // A trap may be heard of a little after its batch has ended.
      this.#batches = [{ first: runner.given, cases }, ...this.#batches.slice(0, 2)];
      const inputs = cases.map(({ input }) => input);
      const { replies, stopped } = await runner.run(inputs, limits, isolation);
      cases = cases.slice(replies.length + (stopped ? 1 : 0));
    }
  }

  #take(trap: Trap): void {
    // One that comes as the program loads belongs to no request.
    const { request = this.#batches[0].first } = trap;
    const { first, cases } = this.#batches.find(({ first }) => first <= request)!;
    this.onTraps([trap], cases[request - first]);
  }
}
