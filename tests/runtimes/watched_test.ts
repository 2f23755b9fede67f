import assert from "node:assert/strict";
import { judgeCase, prepareJudge, readCase } from "../../scripts/judging/judge.ts";
import { prepareSolver } from "../../scripts/judging/program.ts";
import { listening, watchedProgram } from "../../scripts/judging/traps.ts";
import { passed } from "../../scripts/judging/verdict.ts";
import { selectSuites } from "../../scripts/report/selection.ts";

Deno.test("every solver's watched build passes its samples, with no trap", {
  // esbuild's process outlives the test.
  sanitizeOps: false,
  sanitizeResources: false,
}, async () => {
  const suites = selectSuites([], { timeLimit: 60 });
  assert.ok(suites.some(({ solver }) => solver.name === "maze"));
  for (const suite of suites) {
    const { solver, settings, cases } = suite, traps: unknown[] = [];
    const watched = await watchedProgram(await prepareSolver(solver, { settings }));
    const program = listening(watched!, (trap) => traps.push(trap));
    const judge = await prepareJudge(suite);
    for (const one of cases) {
      const { verdict, reason } = await judgeCase(program, readCase(one), judge);
      assert.ok(passed(verdict), `${solver.name}, ${one.name}: ${reason}`);
    }
    assert.deepEqual(traps, []);
  }
});
