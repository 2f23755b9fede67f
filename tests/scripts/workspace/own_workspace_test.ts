import assert from "node:assert/strict";
import { pageOf } from "../../../scripts/install/remote.ts";
import { submitAddress } from "../../../scripts/submission/address.ts";
import { kitRoot } from "../../../scripts/workspace/roots.ts";
import { readSettings } from "../../../scripts/workspace/settings.ts";
import { Folder, modUrl, workspace } from "../../support/commands.ts";
import { assertRun, cases, linuxTest, problem, SUM, unwatched } from "../../support/judging.ts";

const settings = (values: object) => JSON.stringify({ version: 1, ...values }, null, 2);
const SOLVED = {
  "solvers/a.ts": SUM,
  "samples/a/problem.json": settings({ timeLimit: 60 }),
  ...cases({ one: ["1 2\n", "3\n"] }),
};

function git(cwd: string, ...args: string[]) {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  return new Deno.Command("git", { args: [...identity, ...args], cwd }).outputSync();
}

linuxTest("a committed workspace holds no absolute path, and its clone works at once", async () => {
  using first = new Folder(SOLVED), clone = new Folder();
  assertRun(await first.run("init"), 0, /Wrote cpkit.json/);
  for (const step of ["init", "add -A", "commit -m all", `clone . ${clone.root}`]) {
    assert.ok(git(first.root, ...step.split(" ")).success, step);
  }
  assert.equal(
    git(clone.root, "grep", "-F", "-e", kitRoot, "-e", first.root, "-e", "file:").code,
    1,
  );

  // The type check knows the kit's types, with no init before it.
  clone.write({ "solvers/b.ts": SUM.replace("input.int()", "input.int(1)") });
  assertRun(await clone.run("bundle", ["b"]), 1, /Expected 0 arguments/);
  clone.write({ ".cpkit/mod.ts": 'export * from "file:///another/machine/mod.ts";' });
  assertRun(await clone.run("bundle", ["a"]), 0, /1 AC/);
  assert.doesNotMatch(clone.read("dist/a.js"), /file:|\.cpkit/);

  Deno.removeSync(clone.path(".cpkit"), { recursive: true });
  assert.doesNotMatch((await clone.run("init")).stdout, /Wrote|Pointed/);
  const check = new Deno.Command(Deno.execPath(), {
    args: ["info", "solvers/a.ts"],
    cwd: clone.root,
  });
  assert.match(new TextDecoder().decode(check.outputSync().stdout), /io\/reader\.ts/);
  assert.equal(git(clone.root, "diff", "--quiet").code, 0);
});

Deno.test("a workspace that names the kit by its path works, and is left as it is", async () => {
  const config = `// mine\n${
    JSON.stringify({ imports: { cpkit: modUrl }, tasks: { run: "cpkit run" }, exclude: ["dist"] })
  }`;
  using folder = new Folder({ "deno.json": config, ".gitignore": "dist/\n", ...SOLVED });
  assertRun(await folder.run("cpkit", ["test", "a"]), 0, /1 AC/);
  assertRun(await folder.run("bundle", ["a", "--no-verify"]), 0, /set "kitUrl" in cpkit.json/);
  assert.equal(folder.read("deno.json"), config);
  assert.throws(() => Deno.statSync(folder.path(".cpkit")));
  await folder.run("init");
  assert.equal(folder.read("deno.json"), config.replace(`:"${modUrl}"`, ': "./.cpkit/mod.ts"'));
});

Deno.test("cpkit.json gives the kit's URL and the target, and bundle ends with the address", async () => {
  const kitUrl = "https://example.com/kit%s*/",
    url = "https://atcoder.jp/contests/abc1/tasks/abc1_a";
  using folder = problem(SUM, {
    "cpkit.json": `\ufeff${settings({ kitUrl, target: "node" }).replaceAll("\n", "\r\n")}`,
  });
  const bundle = () => folder.run("bundle", ["a", "--no-verify"]);
  assertRun(await bundle(), 0);
  assert.ok(folder.read("dist/a.js").startsWith(`// a for node, bundled with cpkit: ${kitUrl}\n`));

  folder.write({
    "cpkit.json": settings({ kitUrl: "https://example.com/moved", target: "node" }),
    "samples/a/problem.json": settings({ target: "atcoder", url }),
  });
  const { stdout, stderr } = await bundle();
  assert.match(folder.read("dist/a.js"), /^\/\/ a for atcoder, .*moved\n/);
  assert.ok(stdout.endsWith(" https://atcoder.jp/contests/abc1/submit?taskScreenName=abc1_a\n"));
  assert.equal(stderr, "");
});

Deno.test("a setting that could leak, leave its comment or leave the workspace is refused", () => {
  using folder = new Folder();
  const urls = [
    "https://me:pw@a.com/k",
    "https://a.com/\nalert(1)",
    "https://a.com/\u2028",
    "file:///k",
  ];
  const layouts = ["../{name}", "/{name}", "{contest}", "{round}/{name}", "a//{name}"];
  const faults = [
    ...urls.map((kitUrl) => ({ kitUrl })),
    ...layouts.map((layout) => ({ layout })),
    ...[{ target: "moon" }, { taget: "node" }, { version: 2 }],
  ];
  for (const fault of faults) {
    folder.write({ "cpkit.json": settings(fault) });
    const cause = new RegExp(`Cannot read .*cpkit.json: .*"${Object.keys(fault)}"`);
    assert.throws(() => readSettings(folder.root), cause);
  }
});

Deno.test("a git remote gives its page, with no credentials and no local path", () => {
  const page = "https://github.com/me/kit";
  for (
    const remote of [
      "git@github.com:me/kit.git",
      "ssh://git@github.com:22/me/kit.git",
      "https://me:secret@github.com/me/kit.git/",
      "https://secret@github.com/me/kit?token=secret#secret",
    ]
  ) assert.equal(pageOf(remote), page, remote);
  for (
    const remote of [
      ...["/home/me/kit", "../kit", "file:///home/me/kit", "C:\\kit", "C:/kit", "work:me/kit"],
      ...["me@example.com:/home/me/kit", "ssh://example.com/home/me/kit", "http://localhost/kit"],
      ...["https://10.0.0.1/kit", "https://git.lan/kit", "https://me.x:12/34@github.com/me/kit"],
    ]
  ) assert.equal(pageOf(remote), undefined, remote);
});

Deno.test("each judge's submit page follows from the problem's", () => {
  const pages = {
    "https://codeforces.com/problemset/problem/118/A":
      "https://codeforces.com/contest/118/submit/A",
    "https://codeforces.com/gym/1234/problem/B2?locale=en":
      "https://codeforces.com/gym/1234/submit/B2",
    "https://open.kattis.com/problems/hello/": "https://open.kattis.com/problems/hello/submit",
    "https://cses.fi/problemset/task/1068": "https://cses.fi/problemset/submit/1068/",
    "https://me:pw@example.com/p?id=1": "https://example.com/p?id=1",
    "javascript:alert(1)": undefined,
  };
  for (const [url, page] of Object.entries(pages)) assert.equal(submitAddress(url), page);
});

Deno.test("a solver is known by its ending, or as the last edited, and never taken quietly", async () => {
  const names = ["abc1/abc1_a", "abc2/abc2_a", "abc1/abc1_b", "dynamic"];
  using folder = workspace(
    Object.fromEntries(names.map((name) => [`solvers/${name}.js`, `console.log("${name}")`])),
  );
  const bundle = (...args: string[]) => folder.run("bundle", [...args, "--no-verify", "-o", "-"]);
  const savedAgo = (name: string, days: number) =>
    Deno.utimeSync(folder.path(`solvers/${name}.js`), 0, Math.floor(start - days * 86400));
  const start = Date.now() / 1000;
  names.forEach((name) => savedAgo(name, 7));
  assertRun(await bundle(), 2, /were edited together/);
  savedAgo("abc2/abc2_a", 0);
  assertRun(await folder.run("run"), 0, /^abc2\/abc2_a\n/, /Taking abc2\/abc2_a, the last to be/);
  assertRun(await folder.run("stress"), 2, /Cannot generate inputs for abc2\/abc2_a/);
  assertRun(await bundle("b"), 0, /^\/\/ abc1\/abc1_b for/, /Taking abc1\/abc1_b, .*7 days ago/);
  assertRun(await bundle("a"), 2, /it is the ending of abc2\/abc2_a, abc1\/abc1_a$/m);
  assertRun(await bundle("c"), 2, /there is no file/);
  assertRun(await bundle("acb1_b"), 2, /Did you mean abc1\/abc1_b\?/);
});

linuxTest("any executable stands beside a script, in test-samples and in bench", async () => {
  const shell = (sign: string) => `#!/bin/sh\nread a b; echo $((a ${sign} b))\n`;
  using folder = problem(SUM, {
    "solvers/a.sh": shell("+"),
    "solvers/a": shell("-"),
    "build/fast": shell("+"),
    "solvers/a.cpp": "int main() {}",
  });
  const { rows } = await unwatched(folder, ["a", "a.sh", "solvers/a", "./build/fast"]);
  assert.deepEqual(
    rows.map(({ solver, verdict }) => `${solver} ${verdict}`),
    ["a AC", "a.sh AC", "./a WA", "fast AC"],
  );
  assertRun(await folder.run("bench", ["a", "build/fast", "--runs", "1"]), 0, /case +a +fast/);
  assertRun(await unwatched(folder, ["a.cpp"]), 2, /Compile it, or chmod/);
  assertRun(await folder.run("bundle", ["a.sh"]), 2, /Cannot bundle a.sh/);
});
