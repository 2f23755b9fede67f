import assert from "node:assert/strict";
import { runInMemory } from "../../mod.ts";
import * as bfs from "../../solvers/abc007_c.ts";
import * as dfs from "../../solvers/abc007_c_dfs.ts";
import { maps, withCell } from "../support/maps.ts";
import { fc, property } from "../support/property.ts";
import { assertRefuses } from "../support/refusal.ts";
import { gridEdges, relaxAll } from "../support/relaxation.ts";

for (const [name, { solve }] of Object.entries({ abc007_c: bfs, abc007_c_dfs: dfs })) {
  property(
    `${name} agrees with brute force`,
    [maps("...#", 9), fc.nat(), fc.nat()],
    (map, a, b) => {
      const width = map[0].length, size = map.length * width, start = a % size, goal = b % size;
      const rows = withCell(withCell(map, start, "."), goal, ".");
      const place = (cell: number) => `${Math.floor(cell / width) + 1} ${cell % width + 1}`;
      const steps = relaxAll(size, gridEdges(rows), [start])[goal];
      const input = [`${rows.length} ${width}`, place(start), place(goal), ...rows].join("\n");
      assert.equal(runInMemory(solve, input), `${steps === Infinity ? -1 : steps}\n`);
    },
    500,
  );

  Deno.test(`${name} refuses a bad map in one line`, () =>
    assertRefuses(name, {
      "2 2\n1 1\n1 2\n..\n.\n": /row 2.*length is 1, not 2/,
      "2 2\n1 1\n1 2\n...\n..\n": /row 1.*length is 3, not 2/,
      "2 2\n1 1\n1 2\n..\n": /row 2.*ends/,
      "2 2\n1 1\n1 2\n..\n.x\n": /row 2.*unknown cell "x"/,
      "2 2\n3 1\n1 2\n..\n..\n": /start: row 3, column 1 is outside/,
      "2 2\n1 1\n2 2\n..\n.#\n": /goal: row 2, column 2 is in a wall/,
      "10001 10000\n": /1 to 100000000 cells/,
    }));
}
