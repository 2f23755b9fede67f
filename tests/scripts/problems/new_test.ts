import assert from "node:assert/strict";
import { finish, Folder, startCommand, workspace } from "../../support/commands.ts";
import { settings, site, tree } from "./support.ts";

const page = (limits: string, statement: string) =>
  `<html><head><title>A - Sum &amp; Product</title></head><body><p>${limits}</p>
  <div id="task-statement">${statement}</div></body></html>`;

const part = (heading: string, body: string) =>
  `<div class="part"><section><h3>${heading}</h3>${body}</section></div>`;

const MODERN = page(
  "Time Limit: 2.5 sec / Memory Limit: 256 MiB",
  `<span class="lang"><span class="lang-ja">
  ${part("入力", "<pre><var>N</var></pre>")}
  ${part("出力", "<p>絶対誤差または相対誤差が <var>10^{-6}</var> 以下ならば正解となる。</p>")}
  ${part("入力例 1", "<pre>1 &lt; 2\n</pre>")}
  ${part("出力例 1", "<pre>0.5\n</pre><p>なぜなら</p><pre>not a sample</pre>")}
  ${part("入力例 2", "<pre>  3\n\n4</pre>")}${part("出力例 2", "<pre></pre>")}
  </span><span class="lang-en">
  ${part("Sample Input 1", "<pre>1 &lt; 2\n</pre>")}${part("Sample Output 1", "<pre>0.5\n</pre>")}
  ${part("Sample Input 2", "<pre>  3\n\n4</pre>")}${part("Sample Output 2", "<pre></pre>")}
  </span></span>`,
);

const OLD = page(
  "実行時間制限: 2500 msec / メモリ制限: 262144 KB",
  `<h3>入力</h3><section><p>次の形式で与えられる。<pre>\n<var>N</var>\n</pre></section>
  <h3>出力</h3><section>誤差は 10<sup>-6</sup> まで許容される。</section>
  <h3>入力例1</h3><section><pre class="prettyprint linenums">\n1 &lt; 2\n  </pre></section>
  <h3> 出力例1 </h3><section><pre>\n0.5\n</pre><ul><li>説明<li>続き</ul></section>
  <h3>入力例２</h3><section><pre>\n  3\n\n4\n</pre></section>
  <h3>出力例２</h3><section><p>何も出力しない。</p></section>`,
);

const SAVED_BY_BROWSER = page(
  "実行時間制限：2.5 秒 / メモリ制限：256 MB",
  `<span class="lang-ja"></span><span class="lang-en">
  <p>It is correct if its absolute error\nis at most <var><span class="katex"><math><mn>10</mn>
  <annotation>10 ^ {−6}</annotation></math><span>10</span><span>−6</span></span></var>.</p>
  <h3>Sample Input 1 <span>Copy</span></h3><div><span>Copy</span></div><pre>1 &#60; 2</pre>
  <h3>Sample Output 1 <span>Copy</span></h3><pre>0.5<br></pre>
  <h3>Sample Input 2</h3><pre><ol><li>  3</li><li></li><li>4</li></ol></pre><pre>a copy</pre>
  <h3>Sample Output 2</h3><pre>\n</pre></span>`,
);

const taskList = (...tasks: string[]) =>
  `<table>${
    tasks.map((task) => `<tr><td><a href="/contests/c/tasks/${task}">A</a></td></tr>`)
  }</table>`;

// Outputs are announced by the input's name, once in a paragraph, and a `div` is closed twice.
const OLDEST = OLD.replace("<h3> 出力例1 </h3>", "<h3>入力例 1 に対する出力例</h3>")
  .replace("<h3>入力例２", "</div><h3>入力例２")
  .replace("<h3>出力例２</h3>", "<p>入力例 ２ に対する出力例</p>");

const LAYOUTS = {
  MODERN,
  OLDEST,
  OLD,
  SAVED_BY_BROWSER,
  OLD_MAC: OLD.replaceAll("\n", "\r"),
  WINDOWS: `\ufeff${OLD.replaceAll("\n", "\r\n")}`,
};
for (const [layout, html] of Object.entries(LAYOUTS)) {
  Deno.test(`new reads a task in the ${layout} layout`, async () => {
    using folder = workspace();
    await using judge = site(() => html);
    const url = `${judge.origin}/contests/abc007/tasks/abc007_3`;
    const { code, stdout } = await folder.run("new", [`${url}?lang=en`]);
    assert.equal(code, 0);
    assert.match(stdout, /Wrote solvers\/abc007_3.ts \(2 samples, 2.5 s, 256 MiB, tolerance 1e-6/);
    assert.deepEqual(
      ["1.in", "1.out", "2.in", "2.out"].map((end) =>
        folder.read(`samples/abc007_3/sample-${end}`)
      ),
      ["1 < 2\n", "0.5\n", "  3\n\n4\n", ""],
    );
    assert.deepEqual(settings(folder, "abc007_3"), {
      version: 1,
      url,
      target: "atcoder",
      timeLimit: 2.5,
      memoryLimit: 256,
      tolerance: 1e-6,
    });
    assert.match(folder.read("solvers/abc007_3.ts"), /^\/\/ Problem: A - Sum & Product\n/);
  });
}

Deno.test("new writes a solver that runs, in a workspace or outside one", async () => {
  for (const make of [workspace, () => new Folder()]) {
    using folder = make();
    assert.equal((await folder.run("new", ["round/a"])).code, 0);
    assert.deepEqual(settings(folder, "round/a"), { version: 1 });
    assert.equal((await folder.run("run", ["round/a"], { stdin: "5\n" })).stdout, "5\n");
  }
});

Deno.test("new copies the workspace's own template, from any folder in it", async () => {
  using folder = workspace({ "template.ts": "#!/usr/bin/env deno\n// $& mine\n", "x/p.html": OLD });
  await folder.run("new", ["p.html"], { cwd: folder.path("x") });
  assert.equal(
    folder.read("solvers/p.ts"),
    "#!/usr/bin/env deno\n// Problem: A - Sum & Product\n\n// $& mine\n",
  );
});

Deno.test("new keeps the user's edits, and adds only what is missing", async () => {
  const mine = {
    "solvers/p.ts": "// mine",
    "samples/p/sample-1.in": "edited",
    "samples/p/problem.json": '{"version": 1, "timeLimit": 9}',
  };
  using folder = workspace({ ...mine, "p.html": MODERN });
  const { code, stdout } = await folder.run("new", ["p.html"]);
  assert.equal(code, 0);
  assert.match(stdout, /Kept solvers\/p.ts.*\n {2}Kept your sample-1/);
  assert.equal(folder.read("solvers/p.ts"), "// mine");
  assert.equal(folder.read("samples/p/sample-1.in"), "edited");
  assert.deepEqual(
    tree(folder.path("samples/p")),
    ["problem.json", "sample-1.in", "sample-2.in", "sample-2.out"],
  );
  const { timeLimit, memoryLimit } = settings(folder, "p");
  assert.deepEqual([timeLimit, memoryLimit], [9, 256]);
});

Deno.test("new refuses what is neither a name, a task nor a page", async () => {
  using folder = workspace({ "other.html": "<p>Hello</p>", "deep.html": "<b>".repeat(1e6) });
  await using judge = site(() => MODERN);
  const causes = {
    "../out": /give a name/,
    "/tmp/x": /give a name/,
    "a b": /give a name/,
    "": /give a name/,
    "gone.html": /no such file/,
    "deep.html": /tags nest over 1000 deep/,
    "other.html": /not an AtCoder task/,
    [`${judge.origin}/contest/118/problem/A`]: /For other judges, run listen/,
  };
  for (const [operand, cause] of Object.entries(causes)) {
    const { code, stderr } = await folder.run("new", [operand]);
    assert.equal(code, 2);
    assert.match(stderr, cause);
  }
  assert.deepEqual(tree(folder.root), ["deep.html", "deno.json", "other.html"]);
});

Deno.test("a page that cannot be had gets one line of advice", async () => {
  using folder = workspace();
  const hang = Promise.withResolvers<Response>();
  const replies: Record<string, [() => Response | Promise<Response>, RegExp]> = {
    wall: [
      () => new Response("", { status: 302, headers: { location: "/login" } }),
      /login.*listen/,
    ],
    form: [() => new Response("<input type='password'>"), /needs a login/],
    gone: [() => new Response("", { status: 404 }), /404.*Check the address/],
    busy: [
      () => new Response("", { status: 429, headers: { "retry-after": "7" } }),
      /429.*Wait 7 s/,
    ],
    down: [() => new Response("", { status: 503 }), /503. Try again/],
    bare: [() => new Response("<p>Hello</p>"), /no statement/],
    slow: [() => hang.promise, /no answer in 0.2 s/],
  };
  await using judge = site((path) => replies[path.split("/").at(-1)!]?.[0]() ?? "Sign in");
  try {
    for (const [task, [, advice]] of Object.entries(replies)) {
      const args = [`${judge.origin}/contests/c/tasks/${task}`];
      if (task === "slow") args.push("--timeout", "0.2");
      const { code, stderr } = await folder.run("new", args);
      assert.equal(code, 2);
      assert.match(stderr, advice);
      assert.equal(stderr.trim().split("\n").length, 1);
    }
  } finally {
    hang.resolve(new Response());
  }
  assert.deepEqual(tree(folder.root), ["deno.json"]);
});

Deno.test("a contest is fetched with pauses, stops at a 429, and resumes", async () => {
  using folder = workspace();
  let busy = true;
  await using judge = site((path) => {
    if (path === "/contests/c/tasks") return taskList("c_a", "c_b", "c_c", "c_d");
    if (path.endsWith("c_b") && busy) return new Response("", { status: 429 });
    if (!path.endsWith("c_c")) return MODERN;
  });
  const fetched = () => judge.visits.splice(0).map(({ path }) => path.split("/").at(-1));

  assert.equal((await folder.run("new", [`${judge.origin}/contests/c`])).code, 2);
  assert.ok(judge.visits[2].time - judge.visits[1].time > 400);
  assert.deepEqual(fetched(), ["tasks", "c_a", "c_b"]);

  busy = false;
  const { code, stderr } = await folder.run("new", [`${judge.origin}/contests/c/tasks`]);
  assert.deepEqual(fetched(), ["tasks", "c_b", "c_c", "c_d"]);
  assert.equal(code, 2);
  assert.match(stderr, /c_c: 404/);
  assert.deepEqual(tree(folder.path("solvers")), ["c_a.ts", "c_b.ts", "c_d.ts"]);
});

Deno.test({
  name: "an interrupted new leaves whole problems only",
  ignore: Deno.build.os === "windows",
  async fn() {
    using folder = workspace();
    const sample = part("入力例", `<pre>${"1\n".repeat(5000)}</pre>`) +
      part("出力例", "<pre>2</pre>");
    await using judge = site((path) =>
      path.endsWith("tasks") ? taskList("c_a", "c_b") : page("", sample.repeat(100))
    );
    using watcher = Deno.watchFs(folder.root, { recursive: false });
    const child = startCommand("new", [`${judge.origin}/contests/c`], { cwd: folder.root });
    for await (const { paths } of watcher) if (paths[0].endsWith("samples")) break;
    child.kill("SIGINT");
    await finish(child);
    assert.equal(tree(folder.path("samples/c_a")).length, 201);
    assert.equal(folder.read("samples/c_a/sample-100.in").length, 10_000);
    assert.match(folder.read("solvers/c_a.ts"), /run\(solve\);\n$/);
  },
});
