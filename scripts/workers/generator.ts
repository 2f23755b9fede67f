import { build } from "../build/build.ts";
import { UserError } from "../cli/user_error.ts";
import { execute, type Execution } from "../judging/process.ts";
import { helperProgram, type Program } from "../judging/program.ts";
import { executable, isModule } from "../judging/referee.ts";
import { textOf } from "../judging/text.ts";
import { tail } from "../report/excerpt.ts";
import { plainText } from "../workspace/encoding.ts";
import { shownPath } from "../workspace/roots.ts";
import type { Settings } from "../workspace/suite.ts";
import { helperFailure, helperSettings } from "./helper.ts";
import { Runner } from "./runner.ts";
import { moduleWorker } from "./worker.ts";

/** The arguments of one call of a generator. */
export interface Draw {
  readonly seed: number;
  readonly size: number;
}

/** A generator's seeds stay below this, so that they fit a C++ `int`. */
export const SEEDS = 2 ** 31;

/** An input, and what the generator made it from. */
export interface Generated extends Draw {
  readonly input: string;
}

/** A module that exports `generate`, or any program that takes a seed and a size. */
export class Generator {
  readonly #path: string;
  readonly #program: Program;
  readonly #runner: Runner<"generate"> | undefined;
  readonly #settings: Settings;

  static async prepare(path: string, solver: Settings): Promise<Generator> {
    const worker = await moduleWorker("generate", path);
    const program = worker ??
      (isModule(path)
        ? helperProgram(await build({ entry: path }))
        : executable("generator", path));
    return new Generator(path, program, worker && new Runner(worker), helperSettings(solver));
  }

  private constructor(
    path: string,
    program: Program,
    runner: Runner<"generate"> | undefined,
    settings: Settings,
  ) {
    this.#path = path;
    this.#program = program;
    this.#runner = runner;
    this.#settings = settings;
  }

  get inMemory(): boolean {
    return !!this.#runner;
  }

  /** The inputs of the first of `draws`: at least one. It throws if the generator fails on that. */
  async generate(draws: readonly Draw[]): Promise<Generated[]> {
    const inputs = await (this.#runner ? this.#call(this.#runner, draws) : this.#spawn(draws));
    return inputs.map((input, i) => ({ seed: draws[i].seed, size: draws[i].size, input }));
  }

  async #call(runner: Runner<"generate">, draws: readonly Draw[]): Promise<string[]> {
    const requests = draws.map(({ seed, size }): [number, number] => [seed, size]);
    const { replies, stopped } = await runner.run(requests, this.#settings);
    // The inputs before a failure are tested first; the next batch then meets it again.
    if (replies.length === 0) this.#fail(draws[0], stopped!);
    return replies;
  }

  async #spawn(draws: readonly Draw[]): Promise<string[]> {
    const { argv, cwd } = this.#program, inputs: string[] = [], deadline = Date.now() + 250;
    for (const draw of draws) {
      const launch = { argv: [...argv, `${draw.seed}`, `${draw.size}`], cwd };
      const run = await execute(launch, new Uint8Array(), this.#settings);
      if (run.exceeded || !run.status.success || run.stdout.length === 0) {
        if (inputs.length > 0) break;
        this.#fail(draw, run);
      }
      inputs.push(textOf(plainText(run.stdout)));
      if (Date.now() > deadline) break;
    }
    return inputs;
  }

  #fail({ seed, size }: Draw, run: Execution): never {
    const { reason, stderr } = helperFailure("generator", this.#program, run, this.#settings) ?? {
      reason: "The generator gave no input: it must export generate(random, size), or print one",
    };
    throw new UserError([
      `The generator is at fault: ${shownPath(this.#path)}, given seed ${seed} and size ${size}`,
      ...[reason, ...stderr?.trim() ? tail(stderr, 30) : []].map((line) => `  ${line}`),
    ].join("\n"));
  }
}
