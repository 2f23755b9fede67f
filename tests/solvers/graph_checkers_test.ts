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
  biconnected_components: [
    ["4 1 5 2 4 3 2 3 2 3 2 0 1"],
    ["3 3 0 1 2 3 2 3 4 1 5", /4 components, not 3/],
    ["4 3 0 1 2 2 2 3 2 2 3 1 5", /group 2/],
  ],
  two_edge_connected_components: [["3 1 5 2 4 3 3 2 1 0"], ["3 2 0 1 3 2 3 4 1 5", /group 0/]],
  connected_components_of_complement_graph: [["2 2 3 1 3 4 0 2"], ["2 2 0 2 3 1 3 4", /group 0/]],
  cycle_detection_undirected: [
    ["3 2 3 1 2 1 3"],
    ["-1", /there is a cycle/],
    ["2 0 1 0 0", /edge is used twice/],
    ["3 1 3 1 1 1 3", /vertex is used twice/],
    ["3 1 3 2 1 2 4", /does not lead/],
  ],
  eulerian_trail_directed: [["Yes 0 1 1 2 1 0 3 1 2 No"], ["No No", /is Yes/], [
    "Yes 0 1 2 1 1 0 2 1 3 No",
    /does not lead/,
  ], ["Yes 0 1 1 1 1 0 3 3 3 No", /twice/]],
  eulerian_trail_undirected: [["Yes 1 1 2 1 0 3 2 1 0 No"], [
    "Yes 0 1 2 1 1 0 1 3 2 No",
    /does not lead/,
  ], ["Yes 0 1 2 1 1 0 1 2 3 Yes", /is No/]],
  directedmst: [["12 2 1 1 0"], ["7 2 1 0 2", /on a cycle/], ["12 2 1 1 1", /no edge/], [
    "12 1 1 0 2",
    /cost 14, not 12/,
  ], ["14 1 1 0 2", /least cost is 12/]],
  general_matching: [["3 5 4 3 0 2 1"], ["2 0 1 2 4", /has 3 pairs/], [
    "3 0 1 2 3 4 5",
    /not an edge/,
  ], ["3 0 1 0 3 4 5", /share a vertex/]],
  maximum_independent_set: [["2 4 1"], ["1 0", /has 2 vertices/], ["2 0 0", /listed twice/], [
    "2 0 4",
    /edge 4/,
  ]],
  min_cost_b_flow: [
    ["8 5 6 7 2 2 2 2"],
    ["infeasible", /there is a flow/],
    ["5 0 1 2 3 3 1 2", /out of its bounds/],
    ["11 0 1 2 1 1 3 2", /edge 2 disagrees/],
    ["7 0 1 2 2 1 2 2", /not met/],
    ["9 0 1 2 2 2 2 2", /costs 8, not 9/],
  ],
  minimum_steiner_tree: [["6 3 2 0 1"], ["4 2 0 1", /not joined/], ["6 2 3 4", /cost 7, not 6/], [
    "7 2 3 4",
    /least cost is 6/,
  ], ["6 1 6", /does not exist/]],
  bipartite_edge_coloring: [["3 2 1 2 0 0"], ["3 0 1 1 2 0", /edge 2 meets/], [
    "4 0 1 0 3 1",
    /3 colours are enough/,
  ], ["3 0 1 0 3 1", /does not exist/]],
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
