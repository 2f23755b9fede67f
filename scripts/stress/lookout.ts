import type { Trap } from "../build/traps/trap.ts";
import type { Judge } from "../judging/judge.ts";
import type { Program, Stage } from "../judging/program.ts";
import { listening, watchCase, watchedLimits, watchedProgram } from "../judging/traps.ts";
import type { Result } from "../judging/verdict.ts";
import type { Generated } from "../workers/generator.ts";
import { runBatch, solveWorker, type Worker } from "../workers/worker.ts";
import type { Isolation } from "../workers/worker_protocol.ts";
import type { Processes } from "./trial.ts";

/** Is given the traps that happened on a generated case. */
export type OnTraps = (traps: readonly Trap[], generated: Generated) => void;

/** Runs the solver's watched build on cases that the plain one has passed. */
export class Lookout {
  private constructor(
    private readonly program: Program,
    private readonly worker: Worker<"solve"> | undefined,
    private readonly judge: Judge,
    private readonly onTraps: OnTraps,
  ) {}

  /** Gives undefined for a solver that cannot be watched. */
  static async prepare(
    { solver, judge }: Processes,
    stage: Stage,
    onTraps: OnTraps,
  ): Promise<Lookout | undefined> {
    const program = await watchedProgram(solver);
    return program && new Lookout(program, await solveWorker(program, stage), judge, onTraps);
  }

  /** Watches `cases`, which the plain build passed in `mode`, taking `timeMs` for them all. */
  async watch(
    cases: readonly Generated[],
    mode: Isolation | "processes",
    timeMs: number,
  ): Promise<void> {
    if (this.worker && mode !== "processes") {
      return await this.#inMemory(this.worker, cases, mode, timeMs);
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

  /** The traps on one case, in a fresh process. */
  async trapsOn(
    { input }: Generated,
    plain: Pick<Result, "verdict" | "timeMs">,
  ): Promise<readonly Trap[]> {
    const data = { input: new TextEncoder().encode(input) };
    return (await watchCase(this.program, data, this.judge, plain)).traps;
  }

  async #inMemory(
    worker: Worker<"solve">,
    cases: readonly Generated[],
    isolation: Isolation,
    timeMs: number,
  ): Promise<void> {
    const limits = watchedLimits(this.judge.settings, timeMs);
    for (
      const deadline = Date.now() + 1000 * limits.timeLimit;
      cases.length && Date.now() < deadline;
    ) {
      const batch = cases,
        take = (trap: Trap): void => this.onTraps([trap], batch[trap.request ?? 0]);
      const inputs = batch.map(({ input }) => input);
      const { replies, stopped } = await runBatch(
        listening(worker, take),
        inputs,
        limits,
        isolation,
      );
      cases = batch.slice(replies.length + (stopped ? 1 : 0));
    }
  }
}
