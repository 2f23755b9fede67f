import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { property } from "../../support/property.ts";
import { codes, commonPrefix, sortedSuffixes, text } from "./support.ts";

property("a Lyndon word starts at each suffix that is less than all before it", [text], (s) => {
  const bounds = [codes(s).length];
  for (const start of sortedSuffixes(codes(s))) if (start < bounds[0]) bounds.unshift(start);
  assert.deepEqual(kit.lyndonFactorization(s), bounds);
}, 100);

property("leastRotation is the first of the least", [text], (s) => {
  const a = codes(s), rotations = a.map((_, i) => [...a.slice(i), ...a.slice(0, i)]);
  assert.equal(kit.leastRotation(s), kit.argsort(rotations)[0] ?? 0);
});

property("periodicRuns agrees with trying each period", [text], (s) => {
  const a = codes(s), runs = [];
  for (let period = 1; period < a.length; period++) {
    for (let l = 0; l + period < a.length; l++) {
      const r = l + period + commonPrefix(a.slice(l + period), a.slice(l));
      if (r - l >= 2 * period && !runs.some((run) => run[1] === l && run[2] === r)) {
        runs.push([period, l, r]);
      }
      l = r - period;
    }
  }
  assert.deepEqual(kit.periodicRuns(s), runs);
}, 100);

property("palindromicTree lists the palindromes", [text], (s) => {
  const a = codes(s).slice(0, 25), tree = kit.palindromicTree(a);
  const ending = (part: number[]) =>
    part.map((_, l) => part.slice(l)).filter((p) => `${p}` === `${p.toReversed()}`).map(String);
  const all = a.map((_, i) => ending(a.slice(0, i + 1))), names = [...new Set(["", ...all.flat()])];
  assert.equal(tree.size, names.length);
  assert.deepEqual([...tree.longestAt], all.map((list) => names.indexOf(list[0])));
  for (let v = 1; v < tree.size; v++) {
    const part = a.slice(tree.firstEnds[v] - tree.lengths[v], tree.firstEnds[v]);
    assert.equal(`${part}`, names[v]);
    assert.equal(tree.parents[v], part.length > 1 ? names.indexOf(`${part.slice(1, -1)}`) : -1);
    assert.equal(names[tree.links[v]], ending(part)[1] ?? "");
    assert.equal(tree.counts[v], all.flat().filter((name) => name === names[v]).length);
  }
}, 60);
