import assert from "node:assert/strict";
import { workspace } from "../../support/commands.ts";
import { listener, settings, tree } from "./support.ts";

const PROBLEM = {
  name: "A. Sum",
  url: "https://codeforces.com/contest/1/problem/A",
  timeLimit: 1500,
  memoryLimit: 256,
  tests: [{ input: "1 2\r\n", output: "3" }],
  input: { type: "stdin" },
};

const hasIpv6 = Deno.networkInterfaces().some(({ address }) => address === "::1");

Deno.test("listen saves a contest that an extension posts all at once", async () => {
  using folder = workspace();
  await using server = await listener(folder);
  const statuses = await Promise.all([
    server.post(PROBLEM, { origin: "chrome-extension://abc" }),
    server.post(
      { ...PROBLEM, url: PROBLEM.url.replace(/A$/, "B"), interactive: true, tests: [] },
      { origin: "moz-extension://abc" },
      hasIpv6 ? "[::1]" : undefined,
    ),
  ]);
  assert.deepEqual(statuses, [200, 200]);
  assert.equal(folder.read("samples/cf1_a/sample-1.in"), "1 2\n");
  assert.equal(folder.read("samples/cf1_a/sample-1.out"), "3\n");
  assert.deepEqual(
    settings(folder, "cf1_a"),
    { version: 1, url: PROBLEM.url, target: "codeforces", timeLimit: 1.5, memoryLimit: 256 },
  );
  assert.equal(settings(folder, "cf1_b").interactive, true);
  assert.match(await server.stop(), /cf1_b\/interactor.ts/);
});

Deno.test("a problem that arrives twice keeps the user's edits", async () => {
  using folder = workspace();
  await using server = await listener(folder);
  await server.post(PROBLEM);
  const edits = {
    "solvers/cf1_a.ts": "// mine",
    "samples/cf1_a/sample-1.out": "4\n",
    "samples/cf1_a/problem.json": '{"version": 1, "timeLimit": 3,',
  };
  folder.write(edits);
  assert.equal(await server.post(PROBLEM), 200);
  for (const [name, text] of Object.entries(edits)) assert.equal(folder.read(name), text);
  assert.deepEqual(tree(folder.path("solvers")), ["cf1_a.ts"]);
  assert.match(await server.stop(), /Kept solvers\/cf1_a.ts[^]*Kept your sample-1/);
});

Deno.test("two problems whose URLs give one name are kept apart", async () => {
  using folder = workspace();
  await using server = await listener(folder);
  for (const path of ["2020/sum", "2021/sum", "2021/sum?lang=en"]) {
    await server.post({ ...PROBLEM, url: `https://judge.example/${path}` });
  }
  assert.deepEqual(tree(folder.path("solvers")), ["judge_sum.ts", "judge_sum_2.ts"]);
});

Deno.test("problems that share their contest's URL each get a solver, once", async () => {
  using folder = workspace();
  await using server = await listener(folder);
  for (const url of ["https://codeforces.com/contest/7/problems", "https://judge.example/day1"]) {
    for (const name of ["A. Sum", "B2. Gap", "A. Sum"]) {
      await server.post({ ...PROBLEM, url, name, tests: name < "B" ? PROBLEM.tests : [] });
    }
  }
  assert.deepEqual(
    tree(folder.path("solvers")),
    ["cf7_a.ts", "cf7_b2.ts", "judge_day1.ts", "judge_day1_2.ts"],
  );
  assert.equal(settings(folder, "cf7_b2").url, "https://codeforces.com/contest/7/problem/B2");
  assert.equal(settings(folder, "judge_day1").target, "node");
  assert.match(await server.stop(), /cf7_b2.ts.*\n.*may be interactive/);
});

Deno.test("a problem that reads a file is flagged", async () => {
  using folder = workspace();
  await using server = await listener(folder);
  await server.post({ ...PROBLEM, input: { type: "file", fileName: "sum.in" } });
  for (const text of [folder.read("solvers/cf1_a.ts"), await server.stop()]) {
    assert.match(text, /reads a file instead of stdin: sum.in/);
  }
});

Deno.test("a port that is taken gets one line of advice", async () => {
  using folder = workspace();
  for (const hostname of hasIpv6 ? ["127.0.0.1", "::1"] : ["127.0.0.1"]) {
    using taken = Deno.listen({ hostname, port: 0 });
    const { code, stderr } = await folder.run("listen", ["--port", `${taken.addr.port}`]);
    assert.equal(code, 2);
    assert.match(stderr, /^Cannot listen on port \d+: it is in use.*--port.*\n$/);
  }
});

Deno.test({
  name: "the listener leaves its port free on other addresses",
  ignore: Deno.build.os !== "linux",
  async fn() {
    using folder = workspace();
    await using server = await listener(folder);
    // A listener on every interface would hold this address too.
    Deno.listen({ hostname: "127.0.0.2", port: server.port }).close();
    assert.equal(await server.post(PROBLEM), 200);
  },
});

Deno.test("bad requests are refused, and the listener goes on", async () => {
  using folder = workspace();
  await using server = await listener(folder);
  for (const origin of ["https://example.com", "http://localhost:8000", "null"]) {
    assert.equal(await server.post(PROBLEM, { origin }), 403);
  }
  for (const body of ["{", "", "null", [], { ...PROBLEM, tests: [null] }, { ...PROBLEM, url: 1 }]) {
    assert.equal(await server.post(body), 400);
  }
  const huge = JSON.stringify({ ...PROBLEM, name: "x".repeat(17 * 2 ** 20) });
  // The listener may hang up before the whole body is sent.
  for (const body of [huge, new Blob([huge]).stream()]) {
    assert.equal(await server.post(body).catch(() => 413), 413);
  }
  assert.deepEqual(tree(folder.root), ["deno.json"]);
  assert.equal(await server.post(PROBLEM), 200);
  assert.equal((await server.stop()).match(/over 16 MiB/g)?.length, 2);
});

Deno.test("the fields of a payload stay text, and inside the workspace", async () => {
  using folder = workspace();
  await using server = await listener(folder);
  const code = "console.log('injected')";
  const text = `../../x\n${code}\r${code}\u2028${code}*/${code}\x1b[2J`;
  const urls = [text, `https://me:secret@judge.example/..%2F..%2Fy/${text}`];
  for (const url of urls) {
    const payload = { ...PROBLEM, name: text, url, timeLimit: text, memoryLimit: -1 };
    assert.equal(await server.post({ ...payload, input: { type: "file", fileName: text } }), 200);
  }
  assert.ok(!(await server.stop()).includes("\x1b"));
  const solvers = tree(folder.path("solvers"));
  assert.equal(solvers.length, 2);
  for (const solver of solvers) {
    assert.match(solver, /^\w+\.ts$/);
    assert.doesNotMatch(folder.read(`solvers/${solver}`), /secret/);
    assert.equal((await folder.run("run", [`solvers/${solver}`], { stdin: "7" })).stdout, "7\n");
  }
});
