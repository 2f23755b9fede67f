import assert from "node:assert/strict";
import { Trie } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const LETTERS = ["\0", "a", "b", "c", "q", "\uffff"];
const word = fc.string({ unit: fc.constantFrom(...LETTERS), maxLength: 3 });
const steps = fc.array(fc.tuple(word, fc.option(fc.nat(), { freq: 2 })), { size: "medium" });

property("a trie agrees with a list of words", [steps], (steps) => {
  const trie = new Trie(), words = [], nodes = new Map([["", 0]]);
  const starting = (prefix) => words.filter((word) => word.startsWith(prefix)).length;
  for (const [text, doomed] of steps) {
    const prefixes = Array.from({ length: text.length + 1 }, (_, i) => text.slice(0, i));
    if (doomed === null) {
      for (const prefix of prefixes) if (!nodes.has(prefix)) nodes.set(prefix, nodes.size);
      assert.equal(trie.add(text), nodes.get(text));
      words.push(text);
    } else if (doomed % 2 && words.length > 0) {
      assert.equal(trie.delete(words.splice(doomed % words.length, 1)[0]), true);
    } else if (!words.includes(text)) assert.equal(trie.delete(text), false);
    assert.deepEqual([trie.size, trie.nodeCount], [words.length, nodes.size]);
    assert.equal(trie.count(text), words.filter((word) => word === text).length);
    assert.deepEqual(prefixes.map((prefix) => trie.countPrefix(prefix)), prefixes.map(starting));
    const live = prefixes.filter((prefix) => prefix === "" || starting(prefix));
    assert.deepEqual(trie.path(text), live.map((prefix) => nodes.get(prefix)));
    for (const prefix of live) {
      const node = nodes.get(prefix),
        next = (c) => starting(prefix + c) ? nodes.get(prefix + c) : -1;
      assert.deepEqual(LETTERS.map((c) => trie.child(node, c)), LETTERS.map(next));
      assert.deepEqual(
        trie.children(node),
        LETTERS.map((c) => [c, next(c)]).filter(([, v]) => v > 0),
      );
    }
  }
}, 50);

Deno.test("a trie refuses what is no word, letter or node", () => {
  const trie = new Trie(["ab"]);
  assert.throws(() => new Trie("ab"), /list of words/);
  assert.throws(() => trie.add([1] as never), /not a string/);
  assert.throws(() => trie.child(0, "ab"), /one letter/);
  for (const method of ["child", "children", "countAt", "countUnder"] as const) {
    assert.throws(() => trie[method](3, "a"), /index 3/);
  }
});
