import type { Integer } from "../internal/integers.ts";
import type { InputShape } from "./attempt.ts";
import type { Generate } from "./generator.ts";
import { Random } from "./random.ts";

/** What a `gen.ts` may export. Only `generate` is needed. */
export interface GeneratorModule {
  readonly generate: Generate;
  /** The largest inputs that `generate` makes when it is given a third argument. */
  readonly shapes?: readonly InputShape[];
  /** The constraints that its inputs may break. Only an empty list says that they are all valid. */
  readonly unfollowed?: readonly string[];
}

/** An input that is as large as its generator makes them. */
export interface LargestInput {
  readonly shape: InputShape;
  readonly input: string;
  /** Set if the shape did not fit the constraints: the values are random, and lengths may be shorter. */
  readonly eased?: true;
}

/** The size that largest inputs are asked for: the usual limit on N. */
const FULL_SIZE = 200_000;
/** In characters. A generator that knows no shapes is not pushed past about this. */
const FULL_LENGTH = 8e6;

/**
 * The largest inputs of a generator module, one at a time and each only once. One that exports
 * `shapes` is asked for each. Any other gets the greatest size, up to 200,000, at which its input
 * stays within about 8 MB, and a `Random` that answers its first few calls of `int` with the greatest
 * value, and whose long `ints` are random, greatest, equal or sorted.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { inputText, type Random } from "./mod.ts";
 *
 * const generate = (random: Random, size: number) => {
 *   const n = random.int(1, Math.min(size, 5) + 1);
 *   return inputText(n, random.ints(n, 1, 10));
 * };
 * const [, greatest] = largestInputs({ generate }, 1);
 * assert.deepEqual(greatest, { shape: "greatest", input: "5\n9 9 9 9 9\n" });
 * ```
 */
export function* largestInputs(
  { generate, shapes }: GeneratorModule,
  seed: number,
): Generator<LargestInput> {
  const size = shapes
    ? FULL_SIZE
    : fullSize((size) => generate(new Leaning(seed, "random"), size).length);
  const seen = new Set<string>();
  for (const shape of shapes ?? ["random", "greatest", "equal", "sorted"] as const) {
    let eased = false;
    const input = shapes
      ? generate(new Random(seed), size, shape, () => eased = true)
      : generate(new Leaning(seed, shape), size);
    if (seen.size < seen.add(input).size) yield eased ? { shape, input, eased } : { shape, input };
  }
}

// The length may be linear in the size, or a power of it: the last step shows which.
function fullSize(lengthAt: (size: number) => number): number {
  for (let size = 25, before = lengthAt(12);; size = Math.min(2 * size, FULL_SIZE)) {
    const length = lengthAt(size);
    if (size === FULL_SIZE || length * (length / before) > FULL_LENGTH) return size;
    before = length;
  }
}

// Every value is one that `Random` could have given, so a generator's inputs stay valid. Only the
// first calls lean, so one that draws again until values differ still comes to an end.
class Leaning extends Random {
  readonly #shape: InputShape;
  #singles = 0;
  #lists = 0;
  #depth = 0;

  constructor(seed: number, shape: InputShape) {
    super(seed);
    this.#shape = shape;
  }

  override int(lo: number, hi: number): number;
  override int(lo: Integer, hi: bigint): bigint;
  override int(lo: Integer, hi: Integer): Integer {
    const value = super.int(lo, hi as bigint);
    return this.#depth === 0 && this.#singles++ < 3 ? greatestBelow(hi) : value;
  }

  override array<T>(n: number, make: (i: number) => T): T[] {
    this.#depth++;
    const values = super.array(n, make);
    this.#depth--;
    return values;
  }

  override ints(n: number, lo: number, hi: number): number[];
  override ints(n: number, lo: Integer, hi: bigint): bigint[];
  override ints(n: number, lo: Integer, hi: Integer): Integer[] {
    const values: Integer[] = super.ints(n, lo, hi as bigint);
    if (n < 3 || this.#lists++ > 100) return values;
    if (this.#shape === "sorted") return values.sort((a, b) => Number(a > b) - Number(a < b));
    return this.#shape === "random"
      ? values
      : values.fill(this.#shape === "equal" ? values[0] : greatestBelow(hi));
  }
}

function greatestBelow(hi: Integer): Integer {
  return typeof hi === "bigint" ? hi - 1n : hi - 1;
}
