import * as fc from "fast-check";

export { fc };

/** Registers a seeded property test: `check` gets one value from each arbitrary. */
export function property<Values extends [unknown, ...unknown[]]>(
  name: string,
  arbitraries: { [I in keyof Values]: fc.Arbitrary<Values[I]> },
  check: (...values: Values) => void,
  runs = 200,
) {
  Deno.test(name, () => {
    const holds = fc.property(fc.tuple<Values>(...arbitraries), (values) => void check(...values));
    return fc.assert(holds, { seed: 7, numRuns: runs });
  });
}
