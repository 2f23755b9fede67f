// Solutions as people write them for Node, in the repositories where they keep them. Each adds the
// two numbers of its input.

import assert from "node:assert/strict";
import { join } from "node:path";
import { compile } from "../../../scripts/build/compile.ts";
import { kitRoot } from "../../../scripts/workspace/roots.ts";
import { type Files, Folder, modUrl } from "../../support/commands.ts";
import { assertRun, cases, PATIENT } from "../../support/judging.ts";
import { inProcess, printedBy, RUNTIMES } from "../../support/bundles.ts";

const READ = 'const [a, b] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);';
const SAMPLES = cases({ one: ["1 2\n", "3\n"] }, "src/tests");

/** The other targets have a runtime of the same kind as one of these. */
const KINDS = RUNTIMES.filter(({ name }) => !["library-checker", "node"].includes(name));

const PACKAGE = {
  "node_modules/adder/package.json": '{ "name": "adder", "version": "1.0.0", "main": "lib" }',
  "node_modules/adder/lib/index.js":
    "exports.root = () => exports.isNode ? global : self; exports.add = (a, b) => a + b;",
};

const TYPESCRIPT_REPOSITORY = {
  "package.json": '{ "devDependencies": { "@types/node": "^20", "typescript": "^5" } }',
  "tsconfig.json": `{ // comments are allowed
    "extends": "@tsconfig/node20/tsconfig.json",
    "compilerOptions": { "target": "ES2020", "lib": ["ES2020"], "types": ["node"], "baseUrl": ".",
      "paths": { "@lib/*": ["lib/*"] } } }`,
  "lib/add.ts": "export function add(a, b) { return a + b; }",
  "src/types.d.ts": "type Pair = [number, number];",
  "src/zero.ts": "export const enum Digit { Zero } export interface Unused {}",
  "src/one/index.ts": "export default 1;",
  "src/data.json": '{ "minus": -1 }',
  "src/main.ts": `import * as fs from "fs";
    import { add } from "@lib/add";
    import { Digit, Unused } from "./zero.js";
    import one from "./one";
    import data from "./data.json";
    class Sum { total = add(this.pair[0], this.pair[1]); constructor(private pair: Pair) {} }
    export const main = (text, _?: Unused) => {
      const queue: number[] = text.split(" ").map(Number), seen = {};
      const first: number = queue.shift();
      seen.first = first;
      console.log(new Sum([seen.first, queue.pop()]).total + Digit.Zero + one + data.minus);
    };
    if (require.main === module) main(fs.readFileSync(0, "utf8"));`,
};

const REPOSITORIES: Record<string, Files> = {
  "TypeScript with tsconfig.json, and no node_modules": TYPESCRIPT_REPOSITORY,
  "sloppy mode": {
    "src/main.js": `#!/usr/bin/env node
      ${READ} closed = a; total = closed + b; for (i in "x") "text"[i] = 010;
      console.log((function () { return this; })() ? total : "strict");`,
  },
  "a strict script": {
    "src/main.js": `// Sums.\n'use strict'; ${READ}
      try { total = 0; } catch { console.log(a + b); }`,
  },
  "CommonJS modules that guard their own main, and a package": {
    ...PACKAGE,
    "package.json": "{}",
    "src/lib.js": `calls = 0; module.exports = require("adder").add;
      if (require.main === module || !module.parent) console.log("lib");`,
    "src/main.js": `"use strict"; const add = require("./lib"); ${READ}
      if (!module.parent) console.log(add(a, b)); module.exports = {}; return;`,
  },
  "an ES module that compares its URL with argv": {
    ...PACKAGE,
    "package.json": '{ "type": "module", "imports": { "#add": "./src/add.js" } }',
    "src/add.js": 'export { add } from "adder";',
    "src/main.js": `import { createInterface } from "node:readline";
      import { createRequire } from "node:module";
      import { fileURLToPath } from "url";
      import { add } from "#add";
      const require = createRequire(import.meta.url), __filename = fileURLToPath(import.meta.url);
      if (process.argv[1] === __filename) {
        for await (const line of createInterface({ input: process.stdin })) {
          process.stdout.write(add(...line.split(" ").map(Number)) + require("os").EOL);
        }
      }`,
  },
  "events of stdin": {
    "src/main.js": `var text = ""; process.stdin.resume(); process.stdin.setEncoding("utf8");
      process.stdin.on("data", (chunk) => text += chunk).on("end", () => setImmediate(main));
      const BASE = 10;
      function main() {
        global.parts = Buffer.from(text).toString().split(" ");
        console.log(parseInt(parts[0], BASE) + parseInt(parts[1], BASE));
      }`,
  },
  "fork, for a deeper stack": {
    "src/main.ts": `import { fork } from "child_process"; import fs = require("fs");
      if (process.send) console.log((0, eval)(fs.readFileSync(0, "utf8").replace(" ", "+")));
      else fork(__filename);`,
  },
  "a worker, for a deeper stack": {
    "src/main.cjs":
      `const { Worker, isMainThread, workerData, parentPort } = require("worker_threads");
      if (isMainThread) {
        ${READ}
        new Worker(__filename, { workerData: [a, b] }).on("message", (sum) => console.log(sum));
      } else parentPort.postMessage(workerData[0] + workerData[1]);`,
  },
  "require of the kit, through the import map": {
    "deno.json": JSON.stringify({ imports: { cpkit: modUrl }, lock: false }),
    "src/main.js": 'require("cpkit").run((input, out) => out.line(input.int() + input.int()));',
  },
};

for (const [name, files] of Object.entries(REPOSITORIES)) {
  inProcess(`${name}: it runs at home and on every runtime`, async () => {
    using folder = new Folder(files);
    const entry = folder.path(Object.keys(files).find((path) => path.includes("main."))!);
    const before = [...Deno.readDirSync(folder.root)].length;
    for (const runtime of KINDS) {
      const { stdout, stderr } = await printedBy({ entry }, runtime, "1 2\n");
      assert.equal(stdout, "3\n", `${runtime.name}: ${stderr}`);
    }
    assert.equal([...Deno.readDirSync(folder.root)].length, before, "nothing is added");
  });
}

inProcess("a TypeScript repository is tested and bundled as it stands", async () => {
  using folder = new Folder({ ...TYPESCRIPT_REPOSITORY, ...SAMPLES });
  assertRun(await folder.run("test_samples", ["src/main.ts", ...PATIENT]), 0, /1 AC/);
  for (const target of ["atcoder", "codeforces"]) {
    const run = await folder.run("bundle", ["src/main.ts", "--target", target, ...PATIENT]);
    assertRun(run, 0, /1 AC/);
    assert.doesNotMatch(run.stderr, /not checked|public URL/);
  }
});

inProcess("a package that is not installed gets advice, or is left to the judge", async () => {
  using folder = new Folder({ "src/main.js": 'require("tstl/container");', ...SAMPLES });
  const bundle = (...flags: string[]) => folder.run("bundle", ["src/main.js", "-o", "-", ...flags]);
  assertRun(await bundle(), 1, /main\.js:1:.*deno add npm:tstl.*AtCoder.*--external tstl/);
  const run = await bundle(
    "--external",
    "tstl",
    "--external",
    "mathjs",
    "--target",
    "atcoder-node",
  );
  assertRun(run, 0, /require\("tstl\/container"\)/, /samples were not run/);
});

inProcess("outside a workspace, the advice for the kit is not to install a package", async () => {
  using folder = new Folder({ "a.js": 'require("cpkit");' });
  await assert.rejects(compile({ entry: folder.path("a.js") }), /"cpkit"\. Run `cpkit init`/);
});

inProcess("a package from `deno add` can be required", async () => {
  using folder = new Folder({
    "deno.json": Deno.readFileSync(join(kitRoot, "deno.json")),
    "deno.lock": Deno.readFileSync(join(kitRoot, "deno.lock")),
    "src/main.js": 'console.log(require("acorn").parse("1+2", { ecmaVersion: 5 }).end);',
    ...SAMPLES,
  });
  const flags = ["src/main.js", ...PATIENT, "--target", "codeforces"];
  assertRun(await folder.run("bundle", flags), 2, /size limit[^]*--external acorn /);
  assertRun(await folder.run("bundle", [...flags, "--external", "acorn"]), 0, /1 AC/);
});

inProcess("a package that is left out is found on the judge", async () => {
  using folder = new Folder({
    "main.js": 'import all, { add } from "adder"; console.log(add(all.add(0, 1), require("./b")));',
    "b.js": 'module.exports = require("adder").add(1, 1);',
  });
  const recipe = { entry: folder.path("main.js"), external: ["adder"] };
  const installed = { ...PACKAGE, "package.json": '{ "dependencies": { "adder": "1" } }' };
  for (const runtime of KINDS.filter(({ target }) => target)) {
    const { stdout, stderr } = await printedBy(recipe, runtime, "", installed);
    assert.equal(stdout, "3\n", `${runtime.name}: ${stderr}`);
  }
});

inProcess(
  "a package may name globals that the judge lacks, in a branch for another runtime",
  async () => {
    using folder = new Folder({ ...PACKAGE, "a.js": 'console.log(require("adder").add(1, 2));' });
    assertRun(await folder.run("bundle", ["a.js", "--target", "atcoder-node"]), 0);
  },
);
