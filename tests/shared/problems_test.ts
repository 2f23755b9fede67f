import assert from "node:assert/strict";
import { join } from "node:path";
import { listener, settings, site, tree } from "../scripts/problems/support.ts";
import { workspace } from "../support/commands.ts";
import { hasShared, shared } from "../support/shared.ts";
import { realTasks } from "./statements.ts";

const ignore = !hasShared;
const pagePath = (name: string) => join(shared, "atcoder_pages", `${name}.html`);
const ABC234 = [..."abcdefgh"].map((letter) => `abc234_${letter}.ts`);

Deno.test("new reads AtCoder's saved pages", { ignore }, async () => {
  using folder = workspace();
  assert.equal((await folder.run("new", [pagePath("task")])).code, 0);
  assert.deepEqual(settings(folder, "abc234_h"), {
    version: 1,
    url: "https://atcoder.jp/contests/abc234/tasks/abc234_h",
    target: "atcoder",
    timeLimit: 4,
    memoryLimit: 1024,
  });
  assert.equal(tree(folder.path("samples/abc234_h")).length, 9);
  assert.match(folder.read("solvers/abc234_h.ts"), /const \[x, y\] = input.columns\(n, 2\)/);
  assert.equal(folder.read("samples/abc234_h/sample-2.out"), "0\n");
  assert.match(folder.read("samples/abc234_h/sample-3.in"), /^10 150\n(\d00 \d00\n){10}$/);

  assert.equal((await folder.run("new", [pagePath("task_list")])).code, 0);
  assert.deepEqual(tree(folder.path("solvers")), ABC234);
  assert.equal(settings(folder, "abc234_a").timeLimit, 2);
});

Deno.test("new fetches a contest from AtCoder's pages", { ignore }, async () => {
  using folder = workspace();
  await using judge = site((path) =>
    Deno.readTextFileSync(pagePath(path.endsWith("/tasks") ? "task_list" : "task"))
  );
  assert.equal((await folder.run("new", [`${judge.origin}/contests/abc234`])).code, 0);
  assert.deepEqual(tree(folder.path("solvers")), ABC234);
  assert.equal(folder.read("samples/abc234_c/sample-2.out"), "0\n");
  assert.equal(judge.visits.length, 9);
});

Deno.test("listen takes all of Competitive Companion's payloads", { ignore }, async () => {
  using folder = workspace();
  await using server = await listener(folder);
  const payloads = tree(join(shared, "companion")).filter((name) => name.endsWith(".json"))
    .flatMap((name) => JSON.parse(Deno.readTextFileSync(join(shared, "companion", name))));
  for (const payload of payloads) assert.equal(await server.post(payload), 200);

  const names = tree(folder.path("solvers")).map((name) => name.replace(".ts", ""));
  assert.equal(names.length, payloads.length);
  for (const name of names) {
    const { url, timeLimit, memoryLimit, target, interactive = false } = settings(folder, name);
    const payload = payloads.find((payload) => payload.url === url);
    assert.deepEqual(
      [timeLimit * 1000, memoryLimit, interactive],
      [payload.timeLimit, payload.memoryLimit, payload.interactive],
    );
    assert.equal(
      target,
      /atcoder|codeforces/.exec(url)?.[0] ?? (/yosupo/.test(url) ? "library-checker" : "node"),
    );
    for (const [i, { input, output }] of payload.tests.entries()) {
      assert.equal(folder.read(`samples/${name}/sample-${i + 1}.in`), input);
      assert.equal(folder.read(`samples/${name}/sample-${i + 1}.out`), output);
    }
    const flagged = /reads a file/.test(folder.read(`solvers/${name}.ts`));
    assert.equal(flagged, payload.input.type === "file");
  }
});

Deno.test("real statements give all their samples, and the right warnings", { ignore }, () => {
  const tasks = realTasks(), draftOf = (id: string) => tasks.find((task) => task.id === id)!.draft;
  for (const { id, html, draft } of tasks) {
    if (/^ahc/.test(id)) {
      assert.equal(draft.settings.interactive ?? false, /flush Standard/i.test(html), id);
    } else if (/flush/.test(html)) assert.ok(draft.settings.interactive, id);
    else {
      const numbers = html.match(/(?<=<h3>\s*(Sample Input|入力例) ?)\d+/g);
      assert.equal(draft.samples.length, new Set(numbers).size, id);
      assert.ok(draft.samples.every(({ output }) => output !== undefined), id);
    }
  }
  for (const id of ["abc343_a", "abc220_a", "abc350_c", "abc200_d"]) {
    assert.match(draftOf(id).warnings.join(), /Several answers/, id);
  }
  for (const id of ["abc152_b", "abc239_a", "abc395_a"]) assert.deepEqual(draftOf(id).warnings, []);
});
