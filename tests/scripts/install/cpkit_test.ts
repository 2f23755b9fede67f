import assert from "node:assert/strict";
import { SUBCOMMANDS } from "../../../scripts/install/subcommands.ts";
import { KIT_LINK } from "../../../scripts/workspace/kit_link.ts";
import { kitRoot } from "../../../scripts/workspace/roots.ts";
import config from "../../../deno.json" with { type: "json" };
import { Folder, modUrl, runCommand } from "../../support/commands.ts";

const cpkit = (...args: string[]) => runCommand("cpkit", args);

Deno.test("every subcommand is listed, has help, and is a task", async () => {
  const overview = await cpkit("--help");
  assert.equal(overview.code, 0);
  for (const name of SUBCOMMANDS) {
    assert.match(overview.stdout, new RegExp(`^  ${name} +[A-Z]`, "m"));
    assert.match((await cpkit(name, "--help")).stdout, new RegExp(`^Usage: cpkit ${name} `, "m"));
    assert.ok(name in config.tasks || name === "completions");
  }
  assert.match((await cpkit("help", "new")).stdout, /Usage: cpkit new /);
  assert.equal((await cpkit("--version")).stdout, `cpkit ${config.version}\n`);
});

Deno.test("a mistyped subcommand gets a suggestion", async () => {
  const advice = {
    stres: "Did you mean stress?",
    bundel: "Did you mean bundle?",
    tes: "Did you mean test-samples?",
    test_sample: "Did you mean test-samples?",
    version: "Did you mean --version?",
    submit: "cpkit --help lists them",
  };
  for (const [typed, expected] of Object.entries(advice)) {
    const { code, stderr } = await cpkit(typed);
    assert.equal(code, 2);
    assert.ok(stderr.endsWith(`${expected}\n`), stderr);
  }
});

Deno.test("init makes a workspace where the user stands, whatever INIT_CWD was left", async () => {
  using folder = new Folder(), elsewhere = new Folder();
  const env = { INIT_CWD: elsewhere.root };
  assert.equal((await folder.run("cpkit", ["init"], { env })).code, 0);
  assert.equal(JSON.parse(folder.read("deno.json")).imports.cpkit, KIT_LINK);
  assert.ok(folder.read(KIT_LINK).includes(modUrl));
  await folder.run("cpkit", ["new", "a"]);
  const unmarked = folder.read("template.ts").replace(/^ *\/\/ <\/?input>.*\n/gm, "");
  assert.equal(folder.read("solvers/a.ts"), unmarked);
  assert.match(folder.read("solvers/a.ts"), /from "cpkit"/);
});

Deno.test("init keeps the user's files, and points an old workspace at this kit", async () => {
  const imports = { cpkit: "file:///moved/mod.ts", mine: "./mine.ts" };
  using folder = new Folder({
    "w/deno.json": `\ufeff${JSON.stringify({ imports, lock: false })}\r\n`,
    "w/template.ts": "// mine",
  });
  assert.match((await folder.run("init", ["w"])).stdout, /in place of file:\/\/\/moved/);
  assert.deepEqual(JSON.parse(folder.read("w/deno.json")), {
    imports: { ...imports, cpkit: KIT_LINK },
    lock: false,
  });
  assert.equal(folder.read("w/template.ts"), "// mine");
  assert.doesNotMatch((await folder.run("init", ["w"])).stdout, /Wrote|Pointed/);
});

Deno.test("init says what to add to a configuration that it cannot edit", async () => {
  using folder = new Folder({ "deno.jsonc": "// mine\n{}" });
  const { code, stderr } = await folder.run("init");
  assert.equal(code, 2);
  assert.ok(stderr.includes(`Add "cpkit": "${KIT_LINK}"`));
  assert.equal(folder.read("deno.jsonc"), "// mine\n{}");
  assert.equal((await folder.run("init", [kitRoot])).code, 2);
});
