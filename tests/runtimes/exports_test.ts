import assert from "node:assert/strict";
import { join } from "node:path";
import { stop } from "esbuild";
import * as kit from "../../mod.ts";
import { compile } from "../../scripts/build/compile.ts";
import { loadGraph } from "../../scripts/build/module_graph.ts";
import { capture } from "../../scripts/cli/capture.ts";
import { kitRoot } from "../../scripts/workspace/roots.ts";
import { modUrl, workspace } from "../support/commands.ts";
import { judgeRuntimes } from "../support/runtimes.ts";

const node = judgeRuntimes.codeforces;

// esbuild's process outlives `stop` by a moment.
const options = { ignore: !node, sanitizeOps: false, sanitizeResources: false };

Deno.test(
  "each export bundles alone with only what it imports, and loads on Node 15.8",
  options,
  async () => {
    const { modules } = await loadGraph(join(kitRoot, "mod.ts"));
    const importsOf = new Map(modules.map(({ specifier, dependencies = [] }) => [
      specifier,
      dependencies.flatMap(({ code }) => code?.specifier ?? []),
    ]));
    const homes = new Map<unknown, string>();
    for (const url of importsOf.keys()) {
      if (url.endsWith("/mod.ts")) continue;
      for (const value of Object.values(await import(url))) homes.set(value, url);
    }

    using folder = workspace();
    for (const [name, value] of Object.entries(kit)) {
      const needed = new Set([homes.get(value)!]);
      for (const url of needed) for (const next of importsOf.get(url)!) needed.add(next);
      const allowed = [...needed].map((url) => url.replace(new URL(".", modUrl).href, "cpkit/"));

      folder.write({ "a.ts": `import { ${name} } from "cpkit"; console.log([${name}].length);` });
      const submission = { name, target: "codeforces" } as const;
      const { code, sizes } = await compile({ entry: folder.path("a.ts"), submission });
      const held = sizes.map(([label]) => label).filter((label) => label.startsWith("cpkit/"));
      assert.ok(held.length, name);
      assert.deepEqual(held.filter((label) => !allowed.includes(label)), [], name);
      folder.write({ "Main.js": code });
      const { stdout, stderr } = await capture(node!, [folder.path("Main.js")]);
      assert.equal(stdout, "1\n", `${name}: ${stderr}`);
    }
    await stop();
  },
);

Deno.test("the whole library keeps to the language of Node 15.8", options, async () => {
  using folder = workspace({ "a.ts": 'import * as kit from "cpkit"; console.log(kit);' });
  const { stderr } = await folder.run("bundle", ["a.ts", "--target", "codeforces", "--no-verify"]);
  assert.doesNotMatch(stderr, /lacks/);
  assert.match(stderr, /size limit/);
});
