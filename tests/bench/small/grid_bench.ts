import * as kit from "../../../mod.ts";
import { small } from "./small.ts";

function map(random: kit.Random) {
  const text = "." + random.ints(5, 0, 4).map((x) => x ? "." : "#").join("");
  const rows = [text.slice(0, 3), text.slice(3)];
  return { rows, grid: new kit.Grid(2, 3, new TextEncoder().encode(text)) };
}

const around = (y: number, x: number) =>
  [[y, x + 1], [y + 1, x], [y - 1, x], [y, x - 1]].filter(([y, x]) => y >>> 0 < 2 && x >>> 0 < 3);

function search(rows: string[]) {
  const distances = rows.map((row) => Array(row.length).fill(Infinity)), queue = [[0, 0]];
  distances[0][0] = 0;
  for (const [y, x] of queue) {
    for (const [toY, toX] of around(y, x)) {
      if (rows[toY][toX] === "#" || distances[toY][toX] < Infinity) continue;
      distances[toY][toX] = distances[y][x] + 1;
      queue.push([toY, toX]);
    }
  }
  return distances;
}

const searches = {
  gridBfs: (grid: kit.Grid) => kit.gridBfs(grid, 0),
  gridDfs: (grid: kit.Grid) => kit.gridDfs(grid, 0),
  gridGraph: (grid: kit.Grid) => kit.bfs(kit.gridGraph(grid), 0),
};
for (const [name, from] of Object.entries(searches)) {
  small(
    name,
    map,
    ({ grid }, hold) => Math.min(9, hold(from(grid)).distances[5]),
    ({ rows }, hold) => Math.min(9, hold(search(rows))[1][2]),
  );
}
small(
  "gridDistance",
  map,
  ({ grid }) => Math.min(9, kit.gridDistance(grid, 0, 5)),
  ({ rows }) => Math.min(9, search(rows)[1][2]),
);
small(
  "neighbors",
  map,
  ({ grid }) => grid.neighbors(1).length + kit.neighbors(0, 0, 2, 3).length,
  () => around(0, 1).length + around(0, 0).length,
);
small(
  "rotate",
  map,
  ({ rows }, hold) => hold(kit.rotate(rows))[2].charCodeAt(0),
  ({ rows }, hold) => hold([...rows[0]].map((_, x) => rows[1][x] + rows[0][x]))[2].charCodeAt(0),
);

// Each way reads on from an endless input of its own.
const endless = (text: string) => {
  const bytes = new TextEncoder().encode(text.repeat(10));
  return new kit.Reader((buffer) => (buffer.set(bytes), bytes.length));
};
const maps = endless(".#.\n..#\n"), numbers = endless("1 2\n3 4\n5 6\n");
small(
  "Grid.read",
  () => 0,
  (_, hold) => hold(kit.Grid.read(maps, 2, 3)).cells[1],
  (_, hold) => hold(maps.words(2).map((row) => [...row]))[0][1].charCodeAt(0),
);
small(
  "reading rows and columns",
  () => 0,
  (_, hold) => hold(numbers.rows(3, 2))[1][0] + hold(numbers.columns(3, 2))[1][0],
  (_, hold) => hold([0, 1, 2].map(() => numbers.ints(2)))[1][0] + hold(numbers.ints(6))[1],
);
