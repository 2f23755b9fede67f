import assert from "node:assert/strict";
import { join } from "node:path";
import { kitRoot } from "../../../scripts/workspace/roots.ts";
import { finish, Folder, runCommand, startCommand, workspace } from "../../support/commands.ts";
import { article, example, openMap } from "./inputs.ts";

async function assertRefused(folder: Folder, args: string[], message: RegExp) {
  const { code, stdout, stderr } = await folder.run("explain", args);
  assert.deepEqual([code, stdout], [2, ""]);
  assert.match(stderr, /^Cannot [^\n]*\n$/);
  assert.match(stderr, message);
}

Deno.test("it prints plain text by default, for a solver by name or by path", async () => {
  const byName = await runCommand("explain", ["abc007_c_dfs", example]);
  assert.match(byName.stdout, /\nAnswer: 11\n {2}Depth-first search took 21 steps\.\n$/);
  assert.deepEqual(await runCommand("explain", ["solvers/abc007_c_dfs.ts", example]), byName);
});

Deno.test("it works in a user's workspace, and takes the format from -o", async () => {
  using folder = workspace({ "in/a.in": Deno.readFileSync(article), "tsconfig.json": "{}" });
  const explain = (...flags: string[]) =>
    folder.run("cpkit", ["explain", "maze", "a.in", ...flags], { cwd: folder.path("in") });
  assert.deepEqual(await explain("-o", "new/a.html"), {
    code: 0,
    stdout: "",
    stderr: "Wrote new/a.html\n",
  });
  const page = folder.read("in/new/a.html");
  assert.match(page, /^<!DOCTYPE html>/);
  assert.ok(!page.includes(folder.root) && !page.includes(kitRoot), "it holds no local path");
  assert.equal((await explain("--format", "html", "-o", "-")).stdout, page);
  await explain("--format", "json", "-o", "a.dot");
  assert.equal(JSON.parse(folder.read("in/a.dot")).answer, 101);
});

Deno.test("-o never replaces the input, under any of its names", async () => {
  using folder = new Folder({ "a.in": openMap(2, 2) });
  Deno.symlinkSync(folder.path("a.in"), folder.path("link.in"));
  Deno.linkSync(folder.path("a.in"), folder.path("twin.in"));
  for (const [input, output] of [["a.in", "./a.in"], ["a.in", "link.in"], ["link.in", "a.in"]]) {
    await assertRefused(folder, ["abc007_c", input, "-o", output], /it is the input file/);
  }
  await folder.run("explain", ["abc007_c", "a.in", "-o", "twin.in"]);
  assert.equal(folder.read("a.in"), openMap(2, 2));
});

Deno.test("-o replaces an earlier explanation, and no file of the user's", async () => {
  using folder = new Folder({ "a.in": openMap(2, 2), "keep.ts": "// mine" });
  await assertRefused(folder, ["abc007_c", "a.in", "-o", "keep.ts"], /it exists, and is not/);
  assert.equal(folder.read("keep.ts"), "// mine");
  const runs = [
    ...["text", "json"].map((format) => ["abc007_c", "a.in", "--format", format]),
    ...["text", "json", "dot", "html", "text"].map((
      format,
    ) => ["maze", article, "--format", format]),
  ];
  for (const args of runs) {
    assert.equal((await folder.run("explain", [...args, "-o", "out"])).stderr, "Wrote out\n");
  }
});

Deno.test("bad input gets the solver's own message, and leaves the output alone", async () => {
  const inputs = [
    ["abc007_c", "2 2\n1 1\n2 2\n..\n.\n"],
    ["abc007_c_dfs", "1 2\n1 1\n1 2\n.#\n"],
    ["abc007_c", ""],
    ["maze", "1 3 1\n>?G\n"],
    ["maze", "100000 100000 1\n"],
  ];
  const kept = "The map\n\nAnswer: -1\n";
  for (const [solver, stdin] of inputs) {
    using folder = new Folder({ "a.in": stdin, "a.txt": kept });
    const own = await runCommand(join("../solvers", solver), [], { stdin });
    const { code, stderr } = await folder.run("explain", [solver, "a.in", "-o", "a.txt"]);
    assert.match(own.stderr, /^Cannot /);
    assert.deepEqual([code, stderr, folder.read("a.txt")], [2, own.stderr, kept]);
  }
});

Deno.test("a large map is refused from its header alone", async () => {
  using folder = new Folder({ wide: "1 1001", map: "317 316", maze: "201 200" });
  await assertRefused(folder, ["abc007_c", "wide"], /1 by 1001.*1,000 on a side/);
  await assertRefused(folder, ["abc007_c_dfs", "map"], /317 by 316.*100,000 cells/);
  await assertRefused(folder, ["maze", "maze"], /201 by 200.*40,000 cells/);
});

Deno.test("a wrong solver, format or file is named, with what would do", async () => {
  using folder = new Folder({ "solvers/maze.ts": "" });
  const listed = /These do: abc007_c, abc007_c_dfs, maze\n/;
  await assertRefused(folder, ["library_checker/shortest_path", example], listed);
  await assertRefused(folder, ["solvers/maze.ts", article], listed);
  await assertRefused(folder, ["abc007_c", example, "--format", "dot"], /text, json, html/);
  await assertRefused(folder, ["maze", article, "--format", "svg"], /text, json, dot, html/);
  await assertRefused(folder, ["maze", "missing.in"], /missing.in: there is no such file/);
  await assertRefused(folder, ["maze", "solvers"], /read solvers: it is a folder/);
  await assertRefused(folder, ["maze", article, "-o", "solvers"], /to solvers: it is a folder/);
});

Deno.test("CRLF, a byte-order mark, blank lines and ☆ change nothing", async () => {
  const clean = Deno.readTextFileSync(article);
  using folder = new Folder({
    "a.in": `\uFEFF${clean.replace("*", "☆").replaceAll("\n", " \r\n\r\n")}`,
  });
  assert.deepEqual(
    await folder.run("explain", ["maze", "a.in"]),
    await folder.run("explain", ["maze", article]),
  );
});

Deno.test("a reader that leaves early is no error", async () => {
  using folder = new Folder({ "a.in": openMap(50, 50) });
  const child = startCommand("explain", ["abc007_c", "a.in"], { cwd: folder.root });
  await Promise.all([child.stdin.close(), child.stdout.cancel()]);
  assert.equal(await new Response(child.stderr).text(), "");
  assert.equal((await child.status).code, 0);
});

Deno.test("the page of a 200 by 200 map is under 5 MB", async () => {
  using folder = new Folder({ "a.in": openMap(200, 200) });
  await folder.run("explain", ["abc007_c", "a.in", "-o", "a.html"]);
  assert.ok(Deno.statSync(folder.path("a.html")).size < 5e6);
});

Deno.test({
  name: "Graphviz draws the graph",
  ignore: !await new Promise((done) => done(new Deno.Command("dot", { args: ["-V"] }).output()))
    .catch(() => false),
  async fn() {
    const { stdout: graph } = await runCommand("explain", ["maze", article, "--format", "dot"]);
    const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    const svg = await finish(
      new Deno.Command("dot", { args: ["-Tsvg"], ...streams }).spawn(),
      graph,
    );
    assert.deepEqual([svg.code, svg.stderr], [0, ""]);
    assert.equal(svg.stdout.match(/class="node"/g)?.length, 383);
    assert.equal(svg.stdout.match(/class="edge"/g)?.length, 785);
  },
});
