// Installs the kit by both routes into temporary folders, and uses it as a contestant would. The
// clone holds only what is committed. Run with `deno task test-install`.

import assert from "node:assert/strict";
import { delimiter } from "node:path";
import { pathToFileURL } from "node:url";
import { kitRoot } from "../../scripts/workspace/roots.ts";
import { finish, Folder } from "../support/commands.ts";

const SOLVER = `import { gcd, type Reader, run, type Writer } from "cpkit";
export function solve(input: Reader, out: Writer): void {
  out.line(gcd(input.int(), input.int()));
}
if (import.meta.main) run(solve);
`;

const FILES = {
  "page.html": `<div id="task-statement">
    <h3>Sample Input 1</h3><pre>12 18</pre><h3>Sample Output 1</h3><pre>6</pre></div>`,
  "samples/page/gen.ts": `import { inputText, type Random } from "cpkit";
    export const generate = (random: Random, size: number) => inputText(random.ints(2, 1, size + 1));`,
  "wrong.ts": SOLVER.replace("gcd(", "Math.min("),
  "map.in": "3 4\n2 2\n2 3\n####\n#..#\n####\n",
};

// Gives a function that runs a program, with this Deno and the install root first on PATH.
function shell(home: Folder) {
  Deno.mkdirSync(home.path("bin"));
  Deno.symlinkSync(Deno.execPath(), home.path("bin/deno"));
  const PATH = [home.path("bin"), Deno.env.get("PATH")].join(delimiter);
  const { INIT_CWD: _, ...outer } = Deno.env.toObject();
  const env = { ...outer, PATH, DENO_INSTALL_ROOT: home.root };
  return async (cwd: string, [program, ...args]: string[], { status = 0, stdin = "" } = {}) => {
    const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    const command = new Deno.Command(program, { args, cwd, env, clearEnv: true, ...streams });
    const { code, stdout, stderr } = await finish(command.spawn(), stdin);
    assert.equal(code, status, `${program} ${args.join(" ")}\n${stdout}${stderr}`);
    return stdout;
  };
}

async function installAndUse(sh: ReturnType<typeof shell>, kit: string, kitUrl?: string) {
  await sh(kit, ["deno", "task", "install"]);
  using work = new Folder(FILES);
  const here = (line: string, options = {}) => sh(work.root, line.split(" "), options);

  assert.match(await here("cpkit --version"), /^cpkit \d/);
  await here("cpkit init");
  assert.ok(work.read(".cpkit/mod.ts").includes(pathToFileURL(kit).href));
  assert.equal(JSON.parse(work.read("cpkit.json")).kitUrl, kitUrl);
  await here("cpkit new page.html");
  assert.match(await here("cpkit test-samples page", { status: 1 }), /WA/);
  work.write({ "solvers/page.ts": SOLVER });
  assert.match(await sh(work.path("solvers"), ["deno", "task", "test-samples"]), /AC/);
  assert.match(await here("cpkit stress page --naive wrong.ts", { status: 1 }), /Saved/);
  for (const { name } of Deno.readDirSync(work.path("samples/page"))) {
    if (name.startsWith("stress")) Deno.removeSync(work.path("samples/page", name));
  }

  await here("cpkit bundle page");
  assert.ok(!work.read("dist/page.js").includes(kit));
  assert.equal(await here("deno run --no-config dist/page.js", { stdin: "4 6" }), "2\n");
  assert.equal(JSON.parse(await here("cpkit explain abc007_c map.in --format json")).answer, 1);
  await here("cpkit explain abc007_c map.in --format html -o map.html");
  assert.match(work.read("map.html"), /<script/);

  // An editor gets its types from the same checker and the same configuration.
  await here("deno check solvers/page.ts");
  work.write({ "solvers/page.ts": SOLVER.replace("input.int()", "input.word()") });
  await here("deno check solvers/page.ts", { status: 1 });
}

Deno.test("the package installs and works", async () => {
  using home = new Folder();
  const sh = shell(home);
  const wrote = await sh(kitRoot, ["deno", "task", "package", "-o", home.root]);
  const [, name] = /(cpkit-[\d.]+)\.tar\.gz/.exec(wrote)!;
  await sh(home.root, ["tar", "-xzf", `${name}.tar.gz`]);
  await installAndUse(sh, home.path(name));
});

Deno.test("a clone installs and works, from a path with a space", async () => {
  using home = new Folder();
  const sh = shell(home);
  await sh(home.root, ["git", "clone", "--depth", "1", pathToFileURL(kitRoot).href, "my kit"]);
  const remote = "https://me:secret@example.com/me/kit.git";
  await sh(home.path("my kit"), ["git", "remote", "set-url", "origin", remote]);
  await installAndUse(sh, home.path("my kit"), "https://example.com/me/kit");
});

Deno.test("the package can be published", async () => {
  using home = new Folder();
  await shell(home)(kitRoot, ["deno", "publish", "--dry-run", "--allow-dirty"]);
});
