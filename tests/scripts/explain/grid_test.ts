import assert from "node:assert/strict";
import { Random, randomGrid, Reader, runInMemory } from "../../../mod.ts";
import { gridJson } from "../../../scripts/explain/grid/json.ts";
import { record } from "../../../scripts/explain/grid/page_data.ts";
import { gridText } from "../../../scripts/explain/grid/text.ts";
import { BFS, DFS, listSteps } from "../../../scripts/explain/grid/watch.ts";
import { LIMITS } from "../../../scripts/explain/limits.ts";
import { Replay } from "../../../scripts/explain/page/replay.ts";
import { readMap, solve } from "../../../solvers/abc007_c.ts";
import { fc, property } from "../../support/property.ts";
import { example, openMap } from "./inputs.ts";

const read = (text: string) => readMap(new Reader(text));
const plain = (_style: string, text: string) => text;
const searches = fc.constantFrom(BFS, DFS);

const maps = fc.nat().map((seed) => {
  const random = new Random(seed), height = random.int(1, 8), width = random.int(2, 8);
  const cells = randomGrid(random, height, width, { cells: "...#", once: "SG" }).join("\n");
  const ends = ["S", "G"].map((end) => cells.indexOf(end))
    .map((at) => `${Math.floor(at / (width + 1)) + 1} ${at % (width + 1) + 1}`);
  return [`${height} ${width}`, ...ends, cells.replace(/[SG]/g, ".")].join("\n");
});

// The article's way: nested arrays, and a list that is taken from at either end.
function byTheBook(text: string, take: "shift" | "pop") {
  const [, start, , ...rows] = text.split("\n");
  const [startY, startX] = start.split(" ").map((word) => Number(word) - 1);
  const distances = rows.map((row) => Array.from(row, () => -1));
  const frontier = [[startY, startX]], frontiers = [];
  distances[startY][startX] = 0;
  while (frontier.length > 0) {
    const [y, x] = frontier[take]()!, next = distances[y][x] + 1;
    for (const [ny, nx] of [[y, x + 1], [y + 1, x], [y - 1, x], [y, x - 1]]) {
      if (rows[ny]?.[nx] !== "." || (distances[ny][nx] >= 0 && distances[ny][nx] <= next)) continue;
      distances[ny][nx] = next;
      frontier.push([ny, nx]);
    }
    frontiers.push([...frontier]);
  }
  return { frontiers, distances };
}

property(
  "JSON has the textbook's trace and the solver's answer",
  [searches, maps],
  (search, map) => {
    const json = JSON.parse(gridJson(search, read(map)));
    const { frontiers, distances } = byTheBook(map, search === BFS ? "shift" : "pop");
    assert.deepEqual(json.frontiers, frontiers);
    assert.deepEqual(json.distances, distances);
    assert.equal(json.answer, Number(runInMemory(solve, map)));
    assert.deepEqual([json.steps, json.truncated], [frontiers.length, false]);
    json.path.forEach(([y, x]: number[], i: number) => assert.equal(distances[y][x], i));
  },
);

property(
  "the page replays the real frontiers, in any order and wherever the recording is cut",
  [searches, maps, fc.integer({ min: 1, max: 60 }), fc.array(fc.nat(), { minLength: 5 })],
  (search, text, mostSteps, jumps) => {
    const map = read(text), { listed } = listSteps(search, map, Infinity);
    const { recording } = record(search, map, mostSteps), length = recording.added.length;
    assert.equal(length, Math.min(mostSteps, listed.length));
    const replay = new Replay(recording, map.grid.cells.length);
    for (const step of [length - 1, ...jumps.map((jump) => jump % length)]) {
      replay.seek(step + 1);
      const { taken, distances, frontier } = replay;
      assert.deepEqual(
        { cell: taken, distance: distances[taken], frontier: [...frontier] },
        listed[step],
      );
      const cells = new Set(listed.slice(0, step + 1).map(({ cell }) => cell));
      assert.equal(replay.repeats, step + 1 - cells.size);
    }
  },
);

Deno.test("text has the path, the frontiers, the distances and the answer", () => {
  const text = gridText(BFS, read(Deno.readTextFileSync(example)), plain);
  assert.match(text, /# │ \. # G─┐ \. #\n {2}# └─┐ # # │ \. #\n {2}# # └─────┘ \. #/);
  assert.match(text, /5 +\(3,1\) +2 +\(1,4\) \(3,2\) \(4,1\)\n/);
  assert.match(text, /21 +\(3,4\) +11 +empty\n/);
  assert.match(text, /# {2}2 {2}3 {2}# 11 10 11 {2}#/);
  assert.match(text, /Answer: 11\n.* took 21 steps\.\n$/);
});

Deno.test("text draws a single column, a goal on the start, and one out of reach", () => {
  assert.match(gridText(BFS, read(openMap(3, 1)), plain), /\n {2}S\n {2}│\n {2}G\n/);
  assert.match(gridText(DFS, read(openMap(1, 1)), plain), /Answer: 0\n.* 1 step\./);
  const apart = gridText(BFS, read("1 3 1 1 1 3 .#."), plain);
  assert.match(apart, /^No path leads.*\n {2}S # G\n[^]*0 # \.\n\nAnswer: -1/);
});

Deno.test("a long trace is cut, says so, and still gives the answer", () => {
  const map = read(openMap(48, 48)), json = JSON.parse(gridJson(DFS, map));
  assert.deepEqual([json.answer, json.steps, json.truncated], [94, 624_960, true]);
  assert.ok(json.frontiers.flat().length <= LIMITS.listedCells.json);
  assert.equal(json.distances[47][47], 94);
  assert.match(gridText(DFS, map, plain), /Answer: 94\n.*624,960 steps.\n.*trace was cut after/);
  assert.doesNotMatch(gridText(BFS, map, plain), /cut/);
});

Deno.test("a DFS that would run too long is stopped, and says where its answer is from", () => {
  const text = gridText(DFS, read(openMap(316, 316)), plain);
  assert.match(text, /Answer: 630\n.*stopped after 20,000,000 steps.*from breadth-first search/);
});
