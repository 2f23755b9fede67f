import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { capture } from "../../../scripts/cli/capture.ts";
import { kitRoot } from "../../../scripts/workspace/roots.ts";
import { type Files, Folder, modUrl } from "../../support/commands.ts";
import {
  assertRun,
  cases,
  judged,
  kitSolver,
  linuxTest,
  problem,
  SUM,
  unwatched,
} from "../../support/judging.ts";

async function bundled(folder: Folder, ...flags: string[]) {
  const run = await folder.run("bundle", ["a", "-o", "-", "--no-verify", ...flags]);
  assertRun(run, 0);
  return run.stdout;
}

/** Asserts that the bundle, alone in a folder, prints what the solver prints unbundled. */
async function assertFaithful(source: string, files: Files = {}) {
  using folder = problem(source, files);
  const code = await bundled(folder);
  using empty = new Folder({ "Main.js": code });
  const deno = (cwd: string, file: string) =>
    capture(Deno.execPath(), ["run", "-Aq", file], { cwd });
  const [before, after] = await Promise.all([
    deno(folder.root, "solvers/a.ts"),
    deno(empty.root, "Main.js"),
  ]);
  assert.ok(before.success && before.stdout, before.stderr);
  assert.deepEqual([after.success, after.stdout], [true, before.stdout], after.stderr);
  for (const local of [folder.root, kitRoot]) {
    assert.ok(!code.includes(`${local.slice(1)}/`), local);
  }
  assert.doesNotMatch(code, /\.cache|^import |^export /m);
  return code;
}

Deno.test("a bundle holds only what is used", async () => {
  const code = await assertFaithful('import { gcd } from "cpkit"; console.log(gcd(12, 18));');
  assert.doesNotMatch(code, /\bclass\b|function lcm/);
  assert.ok(code.length < 6000, code);
  const habits = `const a = [3, 1], seen = {};
    (Array.prototype as any).last = function () { return this.at(-1); };
    for (const i of [0, 1]) out.line(Math.max.apply(null, a), a[i], String("x" in seen));`;
  assert.doesNotMatch(await assertFaithful(kitSolver(habits)), /bigints\(/);
});

Deno.test("a method is kept however the solver comes by its name", async () => {
  const reader = 'import { Reader } from "cpkit"; const input = new Reader("float 1.5 2.5");';
  await assertFaithful(`${reader} console.log((input as any)[input.word()]());`);
  await assertFaithful(`${reader} const { words } = input; console.log(typeof words);`);
  await assertFaithful(`${reader} console.log("bigints" in input);`);
});

Deno.test("code that is added to the kit may be written in any way", async () => {
  using kit = new Folder({
    "algorithms/mine.ts": `export class Mine extends class { inherited() { return "base"; } } {
        text() { return \`one\n  * two\n\n// three\n}\n    four\`; }
        run(name: string) { return (this as any)[name](); }
        hidden() { return /* inline */ this.#secret(); }
        #secret() { return "secret"; }
      }
      export class Other { taken() { return 1; } unwanted() { return 2; } }
      export function take() { const { taken } = new Other(); return taken(); }
      const _eager = console.log("loaded");`,
    "a.ts": `import { Mine, take } from "./algorithms/mine.ts";
      const mine = new Mine();
      console.log(mine.text(), take(), mine.run(atob("aGlkZGVu")), mine.run(atob("aW5oZXJpdGVk")));`,
  });
  for (const name of ["scripts", "io", "algorithms", "mod.ts", "deno.json", "deno.lock"]) {
    cpSync(join(kitRoot, name), kit.path(name), { recursive: true });
  }
  const deno = (...args: string[]) =>
    capture(Deno.execPath(), ["run", "-Aq", ...args], {
      cwd: kit.root,
      env: { INIT_CWD: kit.root },
    });
  const made = await deno("scripts/bundle.ts", "a.ts", "--no-verify");
  assert.ok(made.success, made.stderr);
  const source = await deno("a.ts");
  assert.match(source.stdout, /four 1 secret base/);
  assert.deepEqual(await deno("dist/a.js"), source);
  assert.doesNotMatch(kit.read("dist/a.js"), /unwanted/);
});

Deno.test("a trace holds the program's own frames alone", async () => {
  using folder = problem(kitSolver("throw new Error('boom');"), {
    "solvers/b.js": "function fail() {\n  total = null.x;\n}\nfail();",
  });
  const framesOf = async (...args: string[]) => {
    const { stderr } = await unwatched(folder, [...args, "--samples", "samples/a"]);
    return stderr.match(/(?<=^ +at .*)[\w.]+:\d+(?=:\d+)/gm)?.join(" ").replace(
      /run.ts:\d+/,
      "run",
    );
  };
  for (const flags of [[], ["--target", "atcoder"]]) {
    assert.equal(await framesOf("a", ...flags), "a.ts:3 run a.ts:5");
    assert.equal(await framesOf("b", ...flags), "b.js:2 b.js:4");
  }
});

Deno.test("of two solvers only the entry runs", async () => {
  const source = `import { solve as other } from "./b.ts";\n${
    kitSolver("other(input, out); out.line(2);")
  }`;
  await assertFaithful(source, {
    "solvers/b.ts": kitSolver("out.line(1, String(import.meta.main));"),
  });
});

Deno.test("names that clash stay apart", async () => {
  await assertFaithful(
    `import { p } from "./p.ts"; import { q } from "./q.ts"; import { Map as Mine } from "./map.ts";
    console.log(p(), q(), new Mine().kind, new Map([[1, 2]]).size);`,
    {
      "solvers/p.ts": "const MOD = 7; export const p = () => MOD;",
      "solvers/q.ts": "const MOD = 11; export const q = () => MOD;",
      "solvers/map.ts": 'export class Map { kind = "mine"; }',
    },
  );
});

Deno.test("CRLF, Japanese, and code inside strings come through", async () => {
  const source = [
    "\ufeff// 迷路を解く",
    'console.log("http://x // y", \'import { a } from "b"\', "import.meta.main ☆ %d");',
    "console.log(`one\n  // solvers/a.ts\n   * two\n\n  /* @__PURE__ */ three`);",
  ];
  await assertFaithful(source.join("\n").replaceAll("\n", "\r\n"));
});

Deno.test("the import map, JSON, npm packages and lazy imports resolve as in Deno", async () => {
  // The kit's own lock file keeps this to packages that are in Deno's cache.
  const config = JSON.parse(Deno.readTextFileSync(join(kitRoot, "deno.json")));
  const code = await assertFaithful(
    `import * as fc from "fast-check"; import { x } from "lib/x.ts"; import data from "./d.json" with { type: "json" };
    const { gcd } = await import("./lazy.ts");
    console.log(fc.sample(fc.nat(), { seed: 1, numRuns: 2 }), x, data, gcd(4, 6));`,
    {
      "deno.json": JSON.stringify({
        imports: { ...config.imports, cpkit: modUrl, "lib/": "./my lib/" },
      }),
      "deno.lock": Deno.readFileSync(join(kitRoot, "deno.lock")),
      "my lib/x.ts": "export const x = 5;",
      "solvers/d.json": "[1]",
      "solvers/lazy.ts": 'export { gcd } from "cpkit";',
    },
  );
  assert.match(code, /^\/\/ npm:pure-rand@/m);
});

linuxTest("links, remapped paths and odd names resolve as in Deno", async () => {
  const odd = "迷路 100% #1";
  using outside = new Folder({
    "a.ts": `import { x } from "./old.ts"; import "cpkit";\nthrow new Error(x);`,
  });
  using folder = problem(SUM, {
    [`${odd}/deno.json`]: JSON.stringify({ imports: { "cpkit": modUrl, "./old.ts": "./new.ts" } }),
    [`${odd}/new.ts`]: 'export const x = "remapped";',
  });
  Deno.symlinkSync(outside.path("a.ts"), folder.path(odd, "a.ts"));
  const run = await judged(folder, [`${odd}/a.ts`, "--samples", "samples/a"]);
  assertRun(run, 1, /Error: remapped\n/, /at 迷路 100% #1\/a\.ts:2:7\n$/);
});

Deno.test("packages in node_modules, and modules from a URL, are bundled too", async () => {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const source = url.endsWith("/a.ts")
      ? 'export * from "./b.ts";'
      : "export const b: number = 2;";
    return new Response(source, { headers: { "content-type": "application/typescript" } });
  });
  using folder = problem(
    `import { b } from "http://127.0.0.1:${server.addr.port}/a.ts"; import p from "p"; console.log(b + p.one);`,
    {
      "package.json": '{ "dependencies": { "p": "1" } }',
      "node_modules/p/package.json": '{ "name": "p", "version": "1.0.0" }',
      "node_modules/p/index.js": "exports.one = 1;",
    },
  );
  try {
    assertRun(await judged(folder, ["a", "--target", "atcoder"]), 0, /"AC"/);
  } finally {
    await server.shutdown();
  }
});

Deno.test("the bytes are the same wherever the solver lies, and the header names it", async () => {
  using one = problem(SUM), other = problem(SUM);
  const code = await bundled(one, "--target", "library-checker");
  assert.equal(await bundled(other, "--target", "library-checker"), code);
  assert.match(code, /^\/\/ a for library-checker, bundled with cpkit/);
  assert.match(code, /^function solve\(input, out\) \{$/m);
  one.write({ "Main.ts": code });
  const check = await capture(Deno.execPath(), ["check", "--no-config", one.path("Main.ts")]);
  assert.ok(check.success, check.stderr);
});

Deno.test("debug() prints at home and not in a bundle", async () => {
  using folder = problem(kitSolver('debug("psst"); out.line(3);', "debug"));
  assertRun(await folder.run("test_samples", ["a", "--no-traps"]), 0, /psst/);
  const run = await folder.run("test_samples", ["a", "--target", "atcoder", "--no-traps"]);
  assertRun(run, 0);
  assert.doesNotMatch(run.stdout, /psst/);
});

Deno.test("a kept build is used again, until an import or the import map changes", async () => {
  using folder = problem('import { x } from "x"; console.log(x, Deno.mainModule);', {
    "deno.json": '{ "importMap": "map.json" }',
    "map.json": '{ "imports": { "x": "./p.ts" } }',
    "p.ts": "export const x = 1;",
    "q.ts": "export const x = 3;",
    ...cases({ one: [""] }),
  });
  const printed = async () => (await folder.run("run", ["a"])).stdout;
  // A build is not kept while one of its inputs is very new. That ends after a time, however many
  // runs fit in it.
  let [before, kept] = ["", await printed()];
  for (const deadline = Date.now() + 60_000; kept !== before && Date.now() < deadline;) {
    [before, kept] = [kept, await printed()];
  }
  assert.match(kept, /^1 /);
  assert.equal(kept, before);
  const { mtime } = Deno.statSync(folder.path("p.ts"));
  folder.write({ "p.ts": "export const x = 2;" });
  Deno.utimeSync(folder.path("p.ts"), mtime!, mtime!);
  assert.match(await printed(), /^2 /);
  folder.write({ "map.json": '{ "imports": { "x": "./q.ts" } }' });
  assert.match(await printed(), /^3 /);
});
