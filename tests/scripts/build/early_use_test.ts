import assert from "node:assert/strict";
import { compile } from "../../../scripts/build/compile.ts";
import { inProcess, printedBy, RUNTIMES } from "../../support/bundles.ts";
import { Folder } from "../../support/commands.ts";

const EARLY = `
function attempt(use: () => unknown) {
  try {
    console.log(String(use()));
  } catch (error) {
    console.log((error as Error).name);
  }
}
function limit() { return LIMIT; }
const uses = [limit, () => count++, () => count = 5, () => ({ second }).second, () => new Late().x];
uses.forEach(attempt);
[() => bare, () => bare = 1, () => hoisted].forEach(attempt);
let bare: number | undefined;
attempt(() => bare);
export const LIMIT = 10;
let count = 1;
const first = 1, [second] = [first + 1];
export default class Late { static y = 3; x = Late.y; }
var hoisted = 4;
uses.forEach(attempt);
`;

const PRINTED = `${"ReferenceError\n".repeat(7)}undefined\nundefined\n10\n1\n5\n2\n3\n`;

inProcess("a use before a const, a let or a class throws, as it does in the source", async () => {
  using folder = new Folder({
    "early.ts": EARLY,
    "lazy.ts": 'await import("./early.ts");',
    "ring.ts": 'import "./inner.ts"; export const outer = 1;',
    "inner.ts": `import { outer } from "./ring.ts";
      try { console.log(outer); } catch (error) { console.log((error as Error).name); }`,
  });
  const expected = { "early.ts": PRINTED, "lazy.ts": PRINTED, "ring.ts": "ReferenceError\n" };
  for (const [file, printed] of Object.entries(expected)) {
    for (const runtime of RUNTIMES.filter(({ name }) => /^(home|atcoder-bun|node)$/.test(name))) {
      const { stdout, stderr } = await printedBy({ entry: folder.path(file) }, runtime);
      assert.equal(stdout, printed, `${file} on ${runtime.name}: ${stderr}`);
    }
  }
});

inProcess("a variable that cannot be used early pays for no check", async () => {
  using folder = new Folder({
    "a.ts": "const step = () => total += MOD; const MOD = 7; let total = 0; console.log(step());",
  });
  assert.doesNotMatch((await compile({ entry: folder.path("a.ts") })).code, /\blet\b/);
});
