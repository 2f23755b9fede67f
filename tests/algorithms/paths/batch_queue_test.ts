import assert from "node:assert/strict";
import { rowsOf } from "../../../algorithms/graph/graph.ts";
import { BatchQueue } from "../../../algorithms/paths/batch_queue.ts";
import { dijkstra, Graph, Heap, Random, shortestPath } from "../../../mod.ts";

const PUSHES = 15_000;

// Each gives the priority of push `i`, when the last to leave had `radius`.
const PATTERNS: Record<string, (random: Random, i: number, radius: number) => number> = {
  random: (random, _, radius) => radius + random.int(0, 1e6),
  tied: (random, _, radius) => radius + random.int(0, 2),
  rising: (_, i) => i,
  "every scale": (random, _, radius) => radius + random.int(0, 2 ** random.int(0, 30)),
  "ever nearer": (_, i, radius) => i % 200 < 100 ? radius : radius + 1e9 * (PUSHES - i),
};

for (const [name, priorityOf] of Object.entries(PATTERNS)) {
  Deno.test(`a BatchQueue keeps order, with priorities that are ${name}`, () => {
    const rows = rowsOf(Graph.directed(PUSHES, [[0, 1]]));
    for (const burst of [2, 200, PUSHES]) {
      const random = new Random(burst), queue = new BatchQueue(rows, new Float64Array(PUSHES));
      const plain = new Heap<number>(), priorities: number[] = [];
      for (let radius = 0; priorities.length < PUSHES || plain.size > 0;) {
        for (let k = 0; k < burst && priorities.length < PUSHES; k++) {
          const v = priorities.length;
          queue.push(v, priorities[v] = priorityOf(random, v, radius));
          plain.push(priorities[v]);
        }
        for (let k = 0; k < burst / 2 && plain.size > 0; k++) {
          assert.equal(queue.size, plain.size);
          assert.equal(queue.peekPriority(), radius = plain.pop());
          const v = queue.pop();
          assert.equal(priorities[v], radius);
          priorities[v] = NaN;
        }
      }
    }
  });
}

Deno.test("a large Graph gives the distances that its rule does", () => {
  const n = 33_000,
    random = new Random(1),
    ends = () => random.array(3 * n, () => random.int(0, n));
  const from = ends(), to = ends(), lengths = ends();
  const weights = [undefined, lengths.map(Math.sqrt), lengths.map((w) => BigInt(w) << 42n)];
  weights.forEach((weight, i) => {
    const graph = Graph[i === 1 ? "directed" : "undirected"](n, { from, to, weight });
    const rule = { size: n, zero: graph.zero, edgesFrom: graph.edgesFrom.bind(graph) };
    const { distances } = dijkstra(rule, 0);
    assert.deepEqual(dijkstra(graph, 0).distances, distances);
    assert.equal(shortestPath(graph, 0, n - 1)?.cost, distances[n - 1]);
  });
});
