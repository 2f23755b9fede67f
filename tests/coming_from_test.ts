import assert from "node:assert/strict";
import * as kit from "../mod.ts";

const page = Deno.readTextFileSync(new URL("../docs/coming-from.md", import.meta.url));
const spans = (cell = "") => [...cell.matchAll(/`(.+?)`/g)].map((match) => match[1]);

// Each row of each table, as an object with the table's headings for keys.
const rows = page.match(/(^\|.*\n)+/gm).flatMap((table) => {
  const [headings, , ...body] = table.trim().split("\n").map((line) => line.split("|"));
  return body.map((cells) => Object.fromEntries(cells.map((c, i) => [headings[i].trim(), c])));
});
const idioms = rows.flatMap((row) => [
  { code: row.cpkit, input: row.Input, gives: row.Gives, prints: row.Prints },
  ...row.Habit ? [{ code: row.Habit, gives: row.Is }] : [],
]);

const setup = page.match(/```ts\n(.*)/)[1];
const functions = idioms.map(({ code }) => {
  const statements = spans(code)[0].split("; "), last = statements.pop();
  return `(input: Reader, out: Writer) => { ${setup} ${statements.join("; ")}; return ${last}; }`;
});
const source = `
  import { ${Object.keys(kit)}, type Recursion } from "${import.meta.resolve("../mod.ts")}";
  export default [\n${functions.join(",\n")}\n];`;

Deno.test("each idiom in the page for newcomers gives what it says", async () => {
  const { default: solvers } = await import(`data:text/typescript,${encodeURIComponent(source)}`);
  assert.ok(idioms.length > 50);
  idioms.forEach(({ code, input, gives, prints }, i) => {
    let value;
    const solve = (input, out) => void (value = solvers[i](input, out));
    const run = () => kit.runInMemory(solve, spans(input).join());
    if (gives?.includes("TypeError")) return assert.throws(run, TypeError, code);
    assert.equal(run(), spans(prints).map((line) => `${line}\n`).join(""), code);
    if (gives) assert.deepEqual(value, eval(spans(gives)[0]), code);
  });
});
