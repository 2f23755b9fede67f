// What the build keeps from one edit to the next, and what it leaves unread.
import assert from "node:assert/strict";
import { compile } from "../../../scripts/build/compile.ts";
import { loadGraph, localFiles } from "../../../scripts/build/module_graph.ts";
import { withoutKit } from "../../../scripts/build/without_kit.ts";
import { touchedSince } from "../../../scripts/workspace/stamps.ts";
import { inProcess, runScript, RUNTIMES } from "../../support/bundles.ts";
import { workspace } from "../../support/commands.ts";
import { eventually, SUM } from "../../support/judging.ts";

inProcess("a kept graph serves until an import, another module or the map changes", async () => {
  const head = 'import { x } from "x";\n', map = (to: string) => `{ "imports": { "x": "${to}" } }`;
  const modules = { "p.ts": "export const x = 1;", "q.ts": "", "r.ts": "" };
  using folder = workspace({ "deno.json": map("./p.ts"), "a.ts": head, ...modules });
  const graphOf = (text: string) => {
    folder.write({ "a.ts": text });
    return loadGraph(folder.path("a.ts"));
  };
  const named = async (text: string) =>
    localFiles(await graphOf(text)).map((path) => path.at(-4)).sort().join("");
  const paths = ["deno.json", "p.ts"].map((name) => folder.path(name));
  await eventually(() => !touchedSince(Date.now(), paths));
  // Deno gives the size of each module, so a new graph would differ.
  const kept = await graphOf(head);
  assert.deepEqual(await graphOf(`${head.replace("x }", "x, y }")}Array.from([]);`), kept);
  for (const late of ['import "./q.ts";', 'export * from "./q.ts";', 'await import("./q.ts");']) {
    assert.equal(await named(`${head}let y; ${late}`), "apq");
  }
  assert.equal(await named(`// ${head}`), "a");
  folder.write({ "p.ts": 'import "./r.ts";' });
  await eventually(() => !touchedSince(Date.now(), paths));
  assert.equal(await named(head), "apr");
  folder.write({ "deno.json": map("./q.ts") });
  assert.equal(await named(head), "aq");
});

inProcess(
  "only the kit's modules are blanked, though the user's text may look like one",
  async () => {
    const text = "`\n// cpkit/io/reader.ts\nmine\n// a.ts\n`";
    using folder = workspace({ "a.ts": `${SUM}console.log(${text});` });
    const { code, map } = await compile({ entry: folder.path("a.ts") });
    const outline = withoutKit(code, map);
    assert.equal(outline.length, code.length);
    assert.ok(code.includes("class extends Scanner") && !outline.includes("Scanner"));
    assert.ok(outline.includes(text) && outline.includes("function solve("));
  },
);

inProcess("a require of the kit takes only what it names, if that can be told", async () => {
  const programs = [
    ['const { gcd: g } = require("cpkit"), fs = require("fs"); console.log(g(6, 9));', false],
    ['const kit = require("cpkit"); console.log(kit.gcd(6, 9));', false],
    ['const kit = require("cpkit"); console.log(kit["gc" + "d"](6, 9));', true],
    ['const { ...kit } = require("cpkit"); console.log(kit["gc" + "d"](6, 9));', true],
  ] as const;
  for (const [source, isWhole] of programs) {
    using folder = workspace({ "a.js": source });
    const { code } = await compile({ entry: folder.path("a.js") });
    assert.equal(code.includes("FenwickTree"), isWhole, source);
    assert.equal((await runScript(code, RUNTIMES[0])).stdout, "3\n", source);
  }
});
