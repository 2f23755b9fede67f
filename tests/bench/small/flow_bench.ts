import { assignment, bipartiteMatching, MaxFlow, MinCostFlow, type Random } from "../../../mod.ts";
import { small } from "./small.ts";

interface Arc {
  to: number;
  room: number;
  cost: number;
  back: number;
}

// Rows of `[from, to, capacity, cost]`, from vertex 0 to vertex 3.
const diamond = (random: Random) =>
  [[0, 1], [0, 2], [1, 2], [1, 3], [2, 3]].map((ends) => [...ends, ...random.ints(2, 1, 10)]);

function residual(edges: number[][]) {
  const rows: Arc[][] = [[], [], [], []];
  for (const [from, to, room, cost] of edges) {
    rows[from].push({ to, room, cost, back: rows[to].length });
    rows[to].push({ to: from, room: 0, cost: -cost, back: rows[from].length - 1 });
  }
  return rows;
}

// Augments along cheapest paths, or along shortest ones if the arcs are not `priced`.
function augment(rows: Arc[][], priced: boolean) {
  for (let flow = 0, cost = 0;;) {
    const distances = [0, Infinity, Infinity, Infinity], last: Arc[] = [], queue = [0];
    for (const v of queue) {
      for (const arc of rows[v]) {
        const distance = distances[v] + (priced ? arc.cost : 1);
        if (arc.room === 0 || distance >= distances[arc.to]) continue;
        distances[arc.to] = distance, last[arc.to] = arc;
        queue.push(arc.to);
      }
    }
    if (!last[3]) return priced ? cost : flow;
    let amount = Infinity;
    for (let v = 3; v; v = rows[v][last[v].back].to) amount = Math.min(amount, last[v].room);
    for (let v = 3; v; v = rows[v][last[v].back].to) {
      last[v].room -= amount, rows[v][last[v].back].room += amount;
    }
    flow += amount, cost += amount * distances[3];
  }
}

small("MaxFlow", diamond, (edges, hold) => {
  const network = hold(new MaxFlow(4));
  for (const [from, to, capacity] of edges) network.addEdge(from, to, capacity);
  return network.flow(0, 3);
}, (edges, hold) => augment(hold(residual(edges)), false));

small("MinCostFlow", diamond, (edges, hold) => {
  const network = hold(new MinCostFlow(4));
  for (const [from, to, capacity, cost] of edges) network.addEdge(from, to, capacity, cost);
  return network.flow(0, 3).cost;
}, (edges, hold) => augment(hold(residual(edges)), true));

small(
  "bipartiteMatching",
  (random) => random.array(5, () => random.ints(2, 0, 3)),
  (edges, hold) => hold(bipartiteMatching(3, 3, edges)).size,
  (edges, hold) => {
    const { rightOf, leftOf } = hold({ rightOf: [-1, -1, -1], leftOf: [-1, -1, -1] });
    const rows: number[][] = [[], [], []];
    for (const [u, v] of edges) rows[u].push(v);
    const match = (u: number, seen: boolean[]): boolean =>
      rows[u].some((v) => {
        if (seen[v]) return false;
        seen[v] = true;
        if (leftOf[v] !== -1 && !match(leftOf[v], seen)) return false;
        leftOf[rightOf[u] = v] = u;
        return true;
      });
    return rows.filter((_, u) => match(u, [false, false, false])).length;
  },
);

small(
  "assignment",
  (random) => random.array(2, () => random.ints(3, 0, 100)),
  (costs) => assignment(costs).cost,
  (costs) => {
    const best = (row: number, taken: number): number =>
      row === costs.length ? 0 : Math.min(
        ...costs[row].map((cost, j) =>
          taken >> j & 1 ? Infinity : cost + best(row + 1, taken | 1 << j)
        ),
      );
    return best(0, 0);
  },
);
