import assert from "node:assert/strict";
import { Random, randomGrid, Reader, runInMemory } from "../../../mod.ts";
import { check } from "../../../samples/maze/checker.ts";
import { mazeDot } from "../../../scripts/explain/maze/dot.ts";
import { mazeJson } from "../../../scripts/explain/maze/json.ts";
import { mazePage } from "../../../scripts/explain/maze/page_data.ts";
import { searchMaze } from "../../../scripts/explain/maze/search.ts";
import { mazeText } from "../../../scripts/explain/maze/text.ts";
import { cellsAlong } from "../../../scripts/explain/page/geometry.ts";
import { readMaze, routeText, solve } from "../../../solvers/maze.ts";
import { fc, property } from "../../support/property.ts";
import { article, openMaze } from "./inputs.ts";

const search = (text: string) => searchMaze(readMaze(new Reader(text)));
const plain = (_style: string, text: string) => text;
const articleSearch = () => search(Deno.readTextFileSync(article));

const mazes = fc.nat().map((seed) => {
  const random = new Random(seed), height = random.int(1, 9), width = random.int(3, 9);
  const cells = random.pick(["......*#", "............#", "..........*"]);
  const rows = randomGrid(random, height, width, { cells, once: `*G${random.pick([..."^v<>"])}` });
  return [`${height} ${width} ${random.int(1, 4)}`, ...rows].join("\n");
});

// What the samples' checker, which walks a route by the puzzle's rules, has against one.
function fault(maze: string, cost: number, route: string) {
  const output = new Reader(`${cost} ${route}`);
  return check({ input: new Reader(maze), output, expected: undefined });
}

property("the graph of whole runs costs the same as the solver's", [mazes], (maze) => {
  const { answer, path } = JSON.parse(mazeJson(search(maze)));
  assert.equal(answer, parseInt(runInMemory(solve, maze)));
  assert.equal(
    fault(maze, answer, path.map((point: number[]) => `(${point})`).join("->")),
    undefined,
  );
}, 1500);

property("each candidate of the page is a legal route, and the best is first", [mazes], (maze) => {
  const found = search(maze), { grid } = found.rules, { candidates } = mazePage(found, "");
  assert.deepEqual(candidates[0]?.corners, found.best?.path.map((node) => found.cells[node]));
  for (const { costs: [first, seam, second], corners } of candidates) {
    assert.equal(fault(maze, first + seam + second, routeText(grid, corners)), undefined);
    const entered = cellsAlong(corners, grid.width).slice(first + 1, first + seam + 1);
    assert.ok(entered.some((cell) => grid.at(cell) === "*"));
  }
});

property("each node of a wave is one straight run further than its origin", [mazes], (maze) => {
  const page = mazePage(search(maze), ""), { cells, rows } = page;
  assert.ok(page.fromStart.nodes.length >= cells.length - 1, "only the exit may be out of reach");
  for (const { nodes, distances, origins } of [page.fromStart, page.toExit]) {
    nodes.forEach((node, i) => {
      const run = cellsAlong([cells[origins[i]], cells[node]], rows[0].length);
      assert.equal(distances[nodes.indexOf(origins[i])] + run.length - 1, distances[i]);
    });
  }
});

Deno.test("the reconstructed map gives every figure of the article", () => {
  type Half = { cost: number; path: number[][] };
  const json = JSON.parse(mazeJson(articleSearch()));
  assert.deepEqual([json.answer, json.nodes, json.edges], [101, 383, 785]);
  const starEdges = json.starEdges.map(({ from, to }: Record<string, number[]>) => {
    assert.deepEqual([from[1], to[1]], [11, 11]);
    return `${from[0]}>${to[0]}`;
  });
  assert.equal(
    starEdges.sort().join(" "),
    "10>15 10>16 10>17 13>8 14>8 14>9 8>13 8>14 8>15 8>16 8>17 9>14 9>15 9>16 9>17",
  );
  assert.deepEqual(
    json.firstHalves.map(({ cost, path }: Half) => `${path[0]} to ${path.at(-1)![0]}: ${cost}`),
    ["8: 65", "9: 52", "10: 69", "13: 64", "14: 57"].map((end) => `11,1 to ${end}`),
  );
  assert.deepEqual(
    json.secondHalves.map(({ cost, path }: Half) => `${path.at(-1)} from ${path[0][0]}: ${cost}`),
    ["8: 40", "9: 39", "13: 43", "14: 56"].map((end) => `11,0 from ${end}`),
  );
});

Deno.test("text has the route, the counts, the ☆-edges, the halves and the winner", () => {
  const text = mazeText(articleSearch(), plain);
  assert.match(text, /┌───\*─────┘/);
  assert.match(text, /383 nodes, 785 edges/);
  assert.equal(text.match(/no way on to the exit|\d \+ \d \+ \d+ = \d+( {2}best)?\n/g)?.length, 15);
  assert.match(text, /\(14,11\)↓ +57 +\(11,1\)->.*->\(14,11\)\n/);
  assert.match(text, /\(9,11\)← +39 +\(9,11\)->.*->\(11,0\)\n/);
  assert.match(text, /Answer: 101\n {2}57 \+ 5 \+ 39 = 101, .*\n {2}\(11,1\)->.*->\(11,0\)\n$/);
  assert.match(mazeText(search("1 2 1 >G"), plain), /star: 0\n {2}none\n[^]*Answer: -1\n/);
});

Deno.test("dot marks the start, the exit, the ☆-edges and the best route", () => {
  const lines = mazeDot(articleSearch()).split("\n");
  const having = (part: string) => lines.filter((line) => line.includes(part)).length;
  assert.deepEqual([having("pos="), having('" -> "')], [383, 785]);
  assert.deepEqual([having('label="start'), having('label="exit')], [1, 1]);
  assert.deepEqual([having('label="☆'), having("penwidth=7")], [15, 17]);
});

Deno.test("too many edges, or halves too long to list, are refused", () => {
  assert.throws(() => search(openMaze(200, ".")), /too large to show.*500,000 edges/);
  assert.throws(() => search(openMaze(40, "*")), /100,000 ☆-edges/);
  assert.throws(() => mazeDot(search(openMaze(30, "."))), /50,000 edges/);
  // A winding corridor of stars, where each half is nearly as long as the one before.
  const rows = Array.from(
    { length: 999 },
    (_, y) => y % 3 < 2 ? "***" : y % 6 === 2 ? "##*" : "*##",
  );
  const corridor = search(["999 3 1", ">**", ...rows.slice(1, -1), "G**"].join("\n"));
  assert.throws(() => mazeJson(corridor), /1,000,000 corners/);
  assert.equal(mazePage(corridor, "").candidates.length, 50);
});
