// This file and the workloads are bundled for other runtimes, so they use nothing of Deno's.
import { Random } from "../../../algorithms/random/random.ts";

/** Makes integers of the type under test. They are typed as numbers, so a workload is written once. */
export interface Kind {
  /** The number itself, or its bigint. */
  of(value: number): number;
  /** A `Float64Array`, or a `BigInt64Array`. */
  column(values: number[]): Float64Array;
  random: Random;
}

/** Each workload makes its input, and returns the part to time, which gives a checksum. */
export type Workloads = Record<string, (kind: Kind) => () => unknown>;

/** Runs a workload once, and prints its time and checksum as JSON. */
export function measure(workload: Workloads[string], type: "number" | "bigint") {
  const wide = type === "bigint";
  const run = workload({
    of: (value) => (wide ? BigInt(value) : value) as number,
    column: (values) =>
      (wide ? BigInt64Array.from(values, BigInt) : Float64Array.from(values)) as Float64Array,
    random: new Random(1),
  });
  // Node 15.8 has no global `performance`.
  const began = Date.now(), checksum = run();
  console.log(JSON.stringify({ ms: Date.now() - began, checksum: String(checksum) }));
}
