import assert from "node:assert/strict";
import { join } from "node:path";
import { compile } from "../../scripts/build/compile.ts";
import { TARGETS } from "../../scripts/build/targets.ts";
import type { TargetName } from "../../scripts/workspace/problem.ts";
import { finish, type Folder, workspace } from "../support/commands.ts";
import { judgeRuntimes } from "../support/runtimes.ts";

const runtimes = Object.entries({ ...judgeRuntimes, atcoder: Deno.execPath() }).map((
  [name, program],
) => ({
  name,
  program,
  args: TARGETS[name as TargetName].runtime === "deno" ? ["run", "--quiet", "--no-config"] : [],
}));

/** esbuild stays running from one test to the next. */
const BUILDS = { sanitizeOps: false, sanitizeResources: false };

/** A folder whose `main.js` is the bundle of a solver with this body. */
async function bundled(body: string) {
  const folder = workspace({
    "a.js": `import { run } from "cpkit"; run((input, out) => { ${body} });`,
  });
  const submission = { name: "a", target: "atcoder" } as const;
  folder.write({ "main.js": (await compile({ entry: folder.path("a.js"), submission })).code });
  return folder;
}

/** Bundles a solver with this body, and tries it on each runtime that is there, with no permission. */
function onEachRuntime(
  title: string,
  body: string,
  check: (command: string[], folder: Folder) => Promise<void>,
  ignore = false,
) {
  Deno.test(title, { ...BUILDS, ignore }, async (t) => {
    using folder = await bundled(body);
    for (const { name, program, args } of runtimes) {
      await t.step({
        name,
        ignore: !program,
        fn: () => check([program!, ...args, folder.path("main.js")], folder),
      });
    }
  });
}

function start([program, ...args]: string[]) {
  return new Deno.Command(program, { args, stdin: "piped", stdout: "piped", stderr: "piped" })
    .spawn();
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const counted = (n: number) => Array.from({ length: n }, (_, i) => `${i + 1}\n`).join("");

onEachRuntime(
  "a million lines reach a slow pipe, however the solver ends",
  `const ending = input.word();
   for (let i = 1; i <= 1e6; i++) out.line(i);
   if (ending === "exit") (globalThis.Deno ?? globalThis.process).exit(3);
   if (ending === "throw") throw new Error("late");`,
  async (command) => {
    for (const [ending, status] of [["return", 0], ["exit", 3], ["throw", 1]] as const) {
      const child = start(command);
      await new Blob([ending]).stream().pipeTo(child.stdin);
      await pause(150);
      const { code, stdout } = await child.output();
      assert.deepEqual([code, stdout.length], [status, 6_888_896]);
    }
  },
);

onEachRuntime(
  "console.log stays in order with out",
  `for (let i = 1; i <= 30000; i++) i % 3 ? out.line(i) : console.log("%d", i);`,
  async (command) => assert.equal((await finish(start(command))).stdout, counted(30000)),
);

onEachRuntime(
  "empty input, and input with no final line end, end cleanly",
  `while (!input.eof()) out.line(input.int());`,
  async (command) => {
    for (const [stdin, stdout] of [["", ""], ["\ufeff1\r\n2", "1\n2\n"]]) {
      assert.deepEqual(await finish(start(command), stdin), { code: 0, stdout, stderr: "" });
    }
  },
);

onEachRuntime(
  "an interactive solver needs no flush",
  `for (let n = 1; n < 100; n = input.int()) out.line(n);`,
  async (command) => {
    const child = start(command), replies = child.stdin.getWriter(), asked = [];
    for await (const question of child.stdout.pipeThrough(new TextDecoderStream())) {
      asked.push(Number(question));
      await replies.write(new TextEncoder().encode(`${3 * Number(question)}\n`));
    }
    await Promise.all([replies.close(), child.stderr.cancel(), child.status]);
    assert.deepEqual(asked, [1, 3, 9, 27, 81]);
  },
);

const hasPython = Deno.build.os !== "windows" &&
  new Deno.Command("sh", { args: ["-c", "command -v python3"] }).outputSync().success;

onEachRuntime(
  "stdin may be a file, a socket, a terminal, or a non-blocking pipe that is late",
  `out.line(input.ints(2));
   for (let i = 1; i <= 1e5; i++) out.line(i);`,
  async (command, folder) => {
    folder.write({ "input": "1234 5" });
    const script = join(import.meta.dirname!, "odd_streams.py");
    await Promise.all([
      ["sh", "-c", '"$@" < "$0"', folder.path("input"), ...command],
      ...["socket", "terminal", "non-blocking"].map((
        kind,
      ) => ["python3", script, kind, ...command]),
    ].map(async (line) => {
      const { code, stdout, stderr } = await finish(start(line));
      assert.equal(code, 0, stderr);
      assert.ok(stdout === `1234 5\n${counted(1e5)}`, `${line[2]}: ${stdout.length} bytes`);
    }));
  },
  !hasPython,
);

Deno.test("a read that throws EOF, as on Windows, is the end of the input", {
  ...BUILDS,
  ignore: !judgeRuntimes["atcoder-node"],
}, async () => {
  using folder = await bundled("out.line(String(input.eof()));");
  folder.write({
    "windows.cjs":
      `require("fs").readSync = () => { throw Object.assign(new Error(), { code: "EOF" }); };`,
  });
  const command = [
    judgeRuntimes["atcoder-node"]!,
    "-r",
    folder.path("windows.cjs"),
    folder.path("main.js"),
  ];
  assert.equal((await finish(start(command))).stdout, "true\n");
});
