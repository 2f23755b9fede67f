import assert from "node:assert/strict";
import { type Checker, Reader, runInMemory } from "../../mod.ts";

// For each problem's small sample: other right outputs, and wrong ones with the reason to give.
const attempts: Record<string, [output: string, reason?: RegExp][]> = {
  scc: [
    ["3 1 2 3 4 3 1 1 0"],
    ["3 1 0 3 1 3 4 1 2", /earlier component/],
    ["2 1 2 4 1 3 4 0", /3 components, not 2/],
    ["3 1 2 4 1 3 4 0 0", /empty/],
    ["3 1 2 3 1 3 4 1 4", /listed twice/],
    ["3 1 2 3 1 3 4 1 5", /unknown/],
    ["2 1 2 3 1 3 4", /vertex 0 is in no component/],
  ],
  cycle_detection: [
    ["3 4 1 3"],
    ["-1", /there is a cycle/],
    ["0", /no cycle has 0/],
    ["2 1 3", /does not lead/],
    ["1 6", /does not exist/],
    ["6 1 3 4 1 3 4", /twice/],
  ],
  two_sat: [
    ["s UNSATISFIABLE", /can be satisfied/],
    ["s SATISFIABLE v -1 2 -3 0", /clause 3/],
    ["s SATISFIABLE v 2 -1 3 0", /in order/],
    ["s MAYBE", /malformed/],
  ],
  minimum_spanning_tree: [
    ["9 4 2 1"],
    ["9 0 1 2", /closes a cycle/],
    ["9 1 2 5", /does not exist/],
    ["9 1 2 3", /cost 14, not 9/],
    ["14 1 2 3", /least cost is 9/],
  ],
  bipartitematching: [
    ["3 3 0 2 2 0 1"],
    ["2 0 0 2 1", /has 3 pairs/],
    ["3 0 0 1 1 2 2", /not an edge/],
    ["3 0 0 1 0 2 2", /shares a vertex/],
    ["3 1 0 2 1 2 2", /shares a vertex/],
  ],
  assignment: [
    ["-2 0 0 1", /not a permutation/],
    ["5 0 1 3", /not a permutation/],
    ["5 0 1 2", /cost 12, not 5/],
    ["6 2 0 1", /least cost is 5/],
  ],
  tree_diameter: [
    ["10 3 3 1 2"],
    ["10 2 2 3", /not a path/],
    ["10 2 2 5", /does not exist/],
    ["10 0", /no path/],
    ["10 2 2 1", /length is 6/],
    ["9 4 4 0 1 2", /diameter is 10/],
  ],
};

for (const [problem, cases] of Object.entries(attempts)) {
  Deno.test(`the checker of ${problem} tells right from wrong`, async () => {
    const folder = new URL(`../../samples/library_checker/${problem}/`, import.meta.url);
    const check: Checker = (await import(`${folder}checker.ts`)).check;
    const { solve } = await import(`../../solvers/library_checker/${problem}.ts`);
    const input = Deno.readTextFileSync(new URL("small.in", folder));
    const answer = Deno.readTextFileSync(new URL("small.out", folder));
    for (
      const [output, reason] of [[answer], [runInMemory(solve, input)], ...cases] as typeof cases
    ) {
      for (const expected of [new Reader(answer), undefined]) {
        const verdict = check({ input: new Reader(input), output: new Reader(output), expected });
        if (reason) assert.match(verdict ?? "accepted", reason);
        else assert.equal(verdict, undefined);
      }
    }
  });
}
