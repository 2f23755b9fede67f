import assert from "node:assert/strict";
import { compile } from "../../scripts/build/compile.ts";
import { join } from "../../scripts/build/join.ts";
import { reflectionIn } from "../../scripts/build/reflection.ts";
import { globalsOf, parseJoined } from "../../scripts/build/syntax.ts";
import { inProcess } from "../support/bundles.ts";
import { workspace } from "../support/commands.ts";

inProcess("importing the library adds nothing to a bundle", async () => {
  using folder = workspace({ "a.ts": 'import "cpkit"; console.log(1);' });
  const submission = { name: "a", target: "node" } as const;
  const { sizes } = await compile({ entry: folder.path("a.ts"), submission });
  assert.deepEqual(sizes.map(([label]) => label), ["a.ts"]);
});

inProcess("nothing in the library makes the bundler keep every class whole", async () => {
  using folder = workspace({ "a.ts": 'import * as kit from "cpkit"; console.log(kit);' });
  // Lowering the syntax adds code of its own.
  for (const target of ["atcoder", "codeforces", "node"] as const) {
    const { code, sections } = await join({
      entry: folder.path("a.ts"),
      submission: { name: "a", target },
    });
    const { program, sectionAt } = parseJoined(code, sections, false),
      { used } = globalsOf(program);
    const doubts = [...reflectionIn(program, used)].flatMap(([{ start, end }, reach]) => {
      const section = sectionAt(start);
      return reach === "any" && section ? `${section.label}: ${code.slice(start, end)}` : [];
    });
    assert.ok(!doubts.length, `${target}: ${doubts.join("\n")}`);
  }
});

inProcess("the whole library keeps to what Node 12 and Node 15.8 have", async () => {
  const names = Object.keys(await import("../../mod.ts")).join(", ");
  using folder = workspace({ "a.ts": `import { ${names} } from "cpkit"; console.log(${names});` });
  const bundle = (target: string) =>
    folder.run("bundle", ["a.ts", "--target", target, "--no-verify"]);
  assert.equal((await bundle("node")).stderr, "");
  const { stderr } = await bundle("codeforces");
  assert.doesNotMatch(stderr, /lacks/);
  assert.match(stderr, /size limit/);
});
