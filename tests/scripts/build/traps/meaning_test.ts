import assert from "node:assert/strict";
import { Random } from "../../../../mod.ts";
import { randomProgram } from "./random_program.ts";
import { evaluate } from "./support.ts";

Deno.test("a watched program does what the program does, in the same order", () => {
  let traps = 0;
  for (let seed = 0; seed < 150; seed++) {
    const program = randomProgram(new Random(seed), 20), watched = evaluate(program);
    assert.deepEqual(watched.logged, evaluate(program, false).logged, `seed ${seed}`);
    traps += watched.traps.length;
  }
  assert.ok(traps > 150, "the programs reach the hooks");
});

Deno.test("strict mode, and names like the hooks' own, are kept", () => {
  const script = `"use strict"; let $watch = 1, $watch1 = 2; try { undeclared = $watch + $watch1; }
    catch (error) { console.log(error.name, $watch * 2 + $watch1); }`;
  assert.deepEqual(evaluate(script).logged, [["ReferenceError", 4]]);
});
