import assert from "node:assert/strict";
import { Reader, runInMemory } from "../../mod.ts";
import { check } from "../../samples/maze/checker.ts";
import { solve } from "../../solvers/maze.ts";
import { maps, withCell } from "../support/maps.ts";
import { fc, property } from "../support/property.ts";
import { assertRefuses } from "../support/refusal.ts";
import { usualMaze } from "../support/usual_way.ts";

const verdict = (input: string, output: string, expected: string) =>
  check({ input: new Reader(input), output: new Reader(output), expected: new Reader(expected) });

property(
  "maze agrees with brute force, and its route passes the checker",
  [
    fc.noBias(maps("..........#*", 8)),
    fc.constantFrom(1, 2, 2, 3, 3, 4, 7, 1e12),
    fc.nat(),
    fc.nat(),
    fc.nat(3),
  ],
  (map, k, a, b, heading) => {
    const width = map[0].length, size = map.length * width, start = a % size, exit = b % size;
    fc.pre(start !== exit);
    const rows = withCell(withCell(map, start, ">v<^"[heading]), exit, "G");
    const input = [`${rows.length} ${width} ${k}`, ...rows].join("\n");
    const best = usualMaze(input);
    assert.equal(verdict(input, runInMemory(solve, input), `${best}`), undefined);
  },
  4000,
);

Deno.test("maze takes runs too long for the buckets", () => {
  const input = `2 1500 1400\n>*${".".repeat(1498)}\n${"#".repeat(1450)}G${"#".repeat(49)}`;
  assert.equal(runInMemory(solve, input), "1451\n(0,0)->(1450,0)->(1450,1)\n");
});

Deno.test("the maze checker names each broken rule", () => {
  const maze = "4 4 2\n>..*\n....\n.#..\n...G";
  const routes = {
    "6 (0,0)->(3,0)->(3,3)": undefined,
    "6 (0,0)-(3,3)": "the route is not of the form (x,y)->(x,y)",
    "6 (0,0)->(4,0)": "the route leaves the map",
    "6 (3,0)->(3,3)": "the route does not begin at the start",
    "6 (0,0)->(3,0)": "the route must end when it stops on the exit",
    "6 (0,0)->(3,3)": "run 1 is not straight",
    "6 (0,0)->(0,3)->(3,3)": "the first run has the wrong heading",
    "6 (0,0)->(2,0)->(3,0)->(3,3)": "run 2 does not turn left or right",
    "6 (0,0)->(1,0)->(1,3)->(3,3)": "run 1 is shorter than 2",
    "6 (0,0)->(2,0)->(2,2)->(0,2)->(3,3)": "run 3 crosses a wall",
    "6 (0,0)->(2,0)->(2,3)->(3,3)": "the route enters no star",
    "-1": "the answer is 6, not -1",
  };
  for (const [output, why] of Object.entries(routes)) assert.equal(verdict(maze, output, "6"), why);
  assert.equal(verdict(maze, "5 (0,0)->(3,0)->(3,3)", "5"), "the route has 6 steps, not 5");
});

Deno.test("maze refuses a bad map in one line", () =>
  assertRefuses("maze", {
    "2 2 1\n>G\n☆\n": /row 2.*length is 1, not 2/,
    "2 2 1\n>G\n★.\n": /row 2.*unknown cell "★"/,
    "2 2 1\n>.\n*.\n": /exit: no row has one/,
    "2 2 1\n>G\n*^\n": /start: row 1 has one, and row 2 another/,
    "2 2 0\n>G\n*.\n": /K = 0/,
    "4000 4000 1\n": /1 to 10000000 cells/,
  }));
