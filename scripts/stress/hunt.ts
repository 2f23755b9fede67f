import { Random } from "../../algorithms/random/random.ts";
import { type Generated, type Generator, SEEDS } from "../workers/generator.ts";
import type { Lookout } from "./lookout.ts";
import { drawsOf, type Schedule } from "./schedule.ts";
import type { Failure, Tester } from "./tester.ts";

/** One stress test. The same seed gives the same cases. */
export interface Hunt {
  readonly generator: Generator;
  readonly tester: Tester;
  readonly lookout: Lookout | undefined;
  readonly seed: number;
  /** By default, as many as take a few seconds. */
  readonly cases: number | undefined;
  readonly maxSize: number;
  readonly progress: (text: string) => void;
}

/** How a search ended. */
export interface Search {
  readonly passed: number;
  readonly failure?: Failure;
  /** Whether the generator gave more than one input. */
  readonly varied: boolean;
}

const USUAL_COUNTS = { shared: 10_000, reloaded: 1000, processes: 300 };

/** A first small batch finds a plain bug at once. Later ones grow, since each ends in a trial. */
const FIRST_BATCH = 500, BATCH = 16384, MOST_BATCH = 65536;

/** On how many more inputs a naive solver must be silent to be blamed for it. */
const PROBES = 30;

// Bounds on the search for a smaller input, for when inputs are large or the programs slow.
const SHRINK_CHARACTERS = 2 ** 25, SHRINK_MS = 10_000;

/** Tests ever larger inputs until one fails. */
export async function search(hunt: Hunt): Promise<Search> {
  const { generator, tester, maxSize } = hunt;
  const count = hunt.cases ?? usualCount(hunt);
  const schedule = { firstSeed: new Random(hunt.seed).int(0, SEEDS), count, maxSize };
  let passed = 0, waiting: Generated[] = [], first: string | undefined, varied = false;
  let next = generator.generate(drawsOf(schedule, 0, FIRST_BATCH));
  while (passed < count) {
    if (waiting.length === 0) {
      waiting = await next;
      // The next batch is made while this one is tested. A fault in it is thrown in its turn.
      const drawn = passed + waiting.length;
      const draws = drawsOf(schedule, drawn, Math.min(Math.max(drawn, BATCH), MOST_BATCH));
      if (draws.length) (next = generator.generate(draws)).catch(() => {});
      first ??= waiting[0].input;
      varied ||= waiting.some(({ input }) => input !== first);
    }
    hunt.progress(`${passed} of ${count} cases, at size ${waiting[0].size}`);
    const began = performance.now(), outcome = await tester.test(waiting);
    passed += outcome.passed;
    if (outcome.failure) return { passed, failure: outcome.failure, varied };
    await hunt.lookout?.watch(
      waiting.slice(0, outcome.passed),
      tester.mode,
      performance.now() - began,
    );
    // A tester that has slowed down needs a shorter schedule.
    if (count !== (hunt.cases ?? usualCount(hunt))) return await search(hunt);
    waiting = waiting.slice(outcome.passed);
  }
  return { passed, varied };
}

/**
 * The shortest input on which the solver fails, among many more of the generator's. They are tried
 * shortest first, so an endless loop is waited for only once.
 */
export async function shrink(hunt: Hunt, failure: Failure): Promise<Failure> {
  hunt.progress("Looking for a smaller input");
  const deadline = Date.now() + SHRINK_MS;
  const firstSeed = new Random(hunt.seed).ints(2, 0, SEEDS)[1];
  const schedule = { firstSeed, count: usualCount(hunt), maxSize: failure.size };
  let waiting = await shorterInputs(hunt.generator, schedule, failure.input.length);
  while (waiting.length > 0 && Date.now() < deadline) {
    const { passed, failure: smaller } = await hunt.tester.test(waiting);
    if (smaller?.result.culprit === "solver") return smaller;
    waiting = waiting.slice(smaller ? passed + 1 : passed);
  }
  return failure;
}

/**
 * Whether the naive solver prints nothing, whatever the input. One empty answer may be right; but a
 * naive solver that never starts its work would blame a right solver, and pass one as idle as itself.
 */
export function naiveIsSilent({ generator, tester, seed, maxSize }: Hunt): Promise<boolean> {
  const schedule = { firstSeed: new Random(seed).int(0, SEEDS), count: PROBES, maxSize };
  return tester.naiveIsSilent(() => generator.generate(drawsOf(schedule, 0, PROBES)));
}

function usualCount({ generator, tester }: Hunt): number {
  return USUAL_COUNTS[generator.inMemory ? tester.mode : "processes"];
}

// The distinct inputs of a schedule that are shorter than `length`, shortest first.
async function shorterInputs(
  generator: Generator,
  schedule: Schedule,
  length: number,
): Promise<Generated[]> {
  const found = new Map<string, Generated>(), deadline = Date.now() + SHRINK_MS / 2;
  let drawn = 0, characters = 0;
  while (drawn < schedule.count && characters < SHRINK_CHARACTERS && Date.now() < deadline) {
    // A generator that fails here must not cost the user the failure that is already found.
    const batch = await generator.generate(drawsOf(schedule, drawn, BATCH)).catch(() => []);
    drawn += batch.length || 1;
    for (const one of batch) {
      characters += one.input.length;
      if (one.input.length < length && !found.has(one.input)) found.set(one.input, one);
    }
  }
  return [...found.values()].sort((a, b) => a.input.length - b.input.length);
}
