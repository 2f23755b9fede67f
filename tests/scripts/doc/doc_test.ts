import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { Manual } from "../../../scripts/doc/manual.ts";
import { Folder } from "../../support/commands.ts";
import { assertRun } from "../../support/judging.ts";

const manual = await Manual.load(), plain = (_: string, text: string) => text;
const page = (name: string) => manual.page(name, plain);

Deno.test("every export has a page, and every member that it lists is real", () => {
  const listed = manual.index(plain).split(/\s+/);
  for (const [name, value] of Object.entries(kit)) {
    assert.ok(listed.includes(name), name);
    assert.match(page(name), new RegExp(`^[\\w *]+ ${name}\\b.*\\n  \\S`), name);
    const entry = manual.entries.find((entry) => entry.name === name)!;
    for (const { name: member, lines: [signature] } of manual.membersOf(entry)) {
      const isField = /^[^(]*:/.test(signature), { prototype } = value as { prototype: object };
      const exists = member in prototype || member in value || member.startsWith("[Symbol.");
      assert.ok(member && (isField || exists), `${name}: ${signature}`);
    }
  }
});

Deno.test("a class shows what it inherits, once, and nothing that is protected", () => {
  const text = page("DefaultMap");
  assert.match(
    text,
    /Inherited from HashMap\n[^]* set\(key[^]*Inherited from HashedKeys[^]* has\(/,
  );
  assert.equal(text.match(/^ {2}(override )?get\(/gm)!.length, 1);
  assert.equal(text.match(/^ {2}constructor\(/gm)!.length, 1);
  assert.doesNotMatch(text, /protected|file:/);
  assert.match(page("LazyMonoid"), /Inherited from Monoid\n.*identity/);
});

Deno.test("a member is found by its class or alone, and a slip gets a suggestion", () => {
  assert.match(page("Reader.int"), /^Reader\.int\n {2}int\(\): number\n {4}\S/);
  assert.match(page("ints"), /^Random\.ints$/m);
  assert.match(page("ints"), /^Reader\.ints$/m);
  assert.equal(page("fenwicktree"), page("FenwickTree"));
  assert.throws(() => page("dijsktra"), /Did you mean dijkstra\b/);
  assert.throws(() => page("FenwickTree.ad"), /Did you mean FenwickTree\.add\?/);
  assert.throws(() => page("zzzzzz"), /cpkit doc lists the names/);
});

Deno.test("doc works outside the kit, whatever the configuration there", async () => {
  using folder = new Folder({ "deno.json": "{ broken" });
  assertRun(await folder.run("cpkit", ["doc", "SortedSet"]), 0, /^class SortedSet/, / has\(/);
});
