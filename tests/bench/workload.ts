import assert from "node:assert/strict";

/** What makes an input, and the ways to run it by name, the kit's first. */
export interface Workload {
  make: () => unknown;
  ways: Map<string, (input: never) => unknown>;
}

/** The workloads so far, by group, for a runner other than `deno bench`. */
export const registered = new Map<string, Workload>();

/**
 * Registers the kit's run of a workload with `deno bench`. `beside` adds a rival to the same group.
 * Each run returns a checksum, and a rival whose checksum differs from the kit's fails.
 */
export function workload<Input>(group: string, make: () => Input, kit: (input: Input) => unknown) {
  let prepared: { input: Input; checksum: unknown } | undefined;
  const ways: Workload["ways"] = new Map();
  registered.set(group, { make, ways });
  const enter = (name: string, run: (input: Input) => unknown) => {
    ways.set(name, run);
    Deno.bench({ name, group, baseline: run === kit, n: 5, warmup: 1 }, (timer) => {
      if (!prepared) {
        const input = make();
        prepared = { input, checksum: kit(input) };
      }
      timer.start();
      const checksum = run(prepared.input);
      timer.end();
      assert.deepEqual(checksum, prepared.checksum);
    });
  };
  enter("cpkit", kit);
  return {
    beside(name: string, rival: (input: Input) => unknown) {
      enter(name, rival);
      return this;
    },
  };
}
