// The code that `new` writes, run on all of AtCoder's real statements. CPKIT_EVERY_TASK=1 also
// type-checks the code of every task, and not of every tenth.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { largestInputs, Random, Reader, Writer } from "../../mod.ts";
import { startersOf } from "../../scripts/problems/starters.ts";
import { holds } from "../../scripts/statement/constraints/check.ts";
import { readInput, wordsOf } from "../../scripts/statement/layout/reading.ts";
import { factsIn, modelOf } from "../../scripts/statement/model.ts";
import { Folder } from "../support/commands.ts";
import { hasShared } from "../support/shared.ts";
import { realTasks } from "./statements.ts";

const KIT = `import { abs, generator, Grid, isPrime, max, min, Modular, sum } from "${new URL(
  "../../mod.ts",
  import.meta.url,
)}";\nimport type { Reader, Writer } from "${new URL("../../mod.ts", import.meta.url)}";\n`;

function solversOf(tasks) {
  return tasks.map(({ id, solver }) =>
    `export function ${id}(input: Reader, out: Writer): void {\n  ${solver.lines.join("\n  ")}\n}\n`
  ).join("\n");
}

function generatorsOf(tasks) {
  return tasks.filter(({ generator }) => generator).map(({ id, generator: { source } }) =>
    `export function ${id}_gen() {\n${source.replace(/^import .*|^export /gm, "")}` +
    "return { generate, shapes, unfollowed };\n}\n"
  ).join("");
}

function assertReads(solve, text, id) {
  const input = new Reader(text);
  solve(input, new Writer(() => {}));
  assert.ok(input.eof(), `${id} leaves some of its input unread`);
}

Deno.test("the code from real statements", { ignore: !hasShared }, async (t) => {
  using folder = new Folder();
  const all = realTasks((id) => !id.startsWith("ahc")).filter((
    { draft },
  ) => !draft.settings.interactive)
    .map(({ id, draft }) => ({ id, draft, ...startersOf(draft) }));
  const tasks = all.filter(({ solver }) => solver),
    abc = all.filter(({ id }) => id.startsWith("abc"));
  const isFollowed = ({ generator }) => generator?.unfollowed.length === 0;
  folder.write({ "all.ts": KIT + solversOf(tasks) + generatorsOf(tasks) });
  const code = await import(pathToFileURL(folder.path("all.ts")).href);

  await t.step("is there for enough of them", () => {
    const shares = [
      tasks.length / all.length,
      abc.filter(({ generator }) => generator).length / abc.length,
      abc.filter(isFollowed).length / abc.length,
    ];
    console.log(
      `Reading code, ABC generators, and those that follow all: ${
        shares.map((share) => (100 * share).toFixed(1))
      }%`,
    );
    assert.ok(shares[0] >= 0.97 && shares[1] >= 0.9 && shares[2] >= 0.75);
    assert.deepEqual(
      all.filter(({ why }) => why?.includes("worked out")).map(({ id, why }) => id + why),
      [],
    );
  });

  await t.step("reads every sample exactly to its end", () => {
    for (const { id, draft } of tasks) {
      for (const { input } of draft.samples) assertReads(code[id], input, id);
    }
  });

  await t.step("generates inputs that it reads, and that keep the constraints", () => {
    for (const [i, task] of tasks.filter(({ generator }) => generator).entries()) {
      const { id, draft } = task, module = code[`${id}_gen`]();
      const inputs = [1, 5, 20].map((size) => module.generate(new Random(100 + size), size));
      if (i % 200 === 0) inputs.push(...Array.from(largestInputs(module, 1), ({ input }) => input));
      const model = i % 4 === 0 && isFollowed(task) && modelOf(draft.languages, draft.samples);
      for (const input of inputs) {
        assertReads(code[id], input, id);
        const reading = model && input.length < 1e5 && readInput(model.root, wordsOf(input));
        if (reading) {
          assert.ok(factsIn(model).every((fact) => holds(fact, reading)), `${id}\n${input}`);
        }
      }
    }
  });

  await t.step("passes deno check and deno fmt --check", async () => {
    const some = tasks.filter((_, i) => Deno.env.get("CPKIT_EVERY_TASK") || i % 10 === 0);
    // `new` gives generators, and solvers with a longer line, to `deno fmt` itself.
    const narrow = tasks.filter(({ solver }) => solver.lines.every((line) => line.length <= 78));
    folder.write({
      "some.ts": KIT + solversOf(some) + generatorsOf(some),
      "narrow.ts": solversOf(narrow),
    });
    for (const args of [["check", "some.ts"], ["fmt", "--check", "narrow.ts"]]) {
      const { success, stderr } = await new Deno.Command(Deno.execPath(), {
        args,
        cwd: folder.root,
      }).output();
      assert.ok(success, new TextDecoder().decode(stderr).slice(0, 4000));
    }
  });
});
