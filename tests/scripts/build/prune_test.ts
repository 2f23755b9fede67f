import assert from "node:assert/strict";
import { compile } from "../../../scripts/build/compile.ts";
import { inProcess, printedBy, RUNTIMES } from "../../support/bundles.ts";
import { Folder, modUrl } from "../../support/commands.ts";

inProcess("an index into data keeps no method, and no dead branch stays", async () => {
  const body = `const trees = [new FenwickTree(3)], counts = {}, rows = [input.ints(2)];
    const at = (list, i) => list[i], tree = new UnionFind(3);
    for (const letter of input.word()) counts[letter] = at(rows[0], counts[letter]);
    for (let i = 0; i < 1; i++) trees[i].add(rows[i][i], Math.abs(tree.leader(i)));
    debug(counts.first?.(), SegmentTree.sum([1]).size, counts.min);`;
  using folder = new Folder({
    "a.ts": `import { debug, FenwickTree, run, SegmentTree, UnionFind } from "${modUrl}";
      run((input, out) => { ${body} });`,
  });
  const submission = { name: "a", target: "node" } as const;
  const { code } = await compile({ entry: folder.path("a.ts"), submission });
  assert.doesNotMatch(code, /\t(bigints|groups|yesNo|static min)\(|if \(false\)|printDebug/);
});

inProcess("what a built-in reads, or an index into what the kit made, is kept", async () => {
  const programs = {
    "run((input) => console.log(!input[input.word()]));": "false",
    "run((input) => console.log(new Deque([1, 2])[input.word().replace(/.*/, atob('c2l6ZQ'))]));":
      "2",
    "run((input) => console.log(!Grid.read(input, 1, 6)[input.word()]));": "false",
    "console.log([SegmentTree][0].max([1, 2]).prod(0, 2));": "2",
    "const { max } = SegmentTree; console.log(max([1, 2]).prod(0, 2));": "2",
    "console.log(SegmentTree.min([1]).constructor.max([1, 2]).prod(0, 2));": "2",
    "console.log(...new Set([1, 2]).intersection(new SortedSet([2, 3, 4])));": "2",
  };
  const atcoder = RUNTIMES.find(({ name }) => name === "atcoder")!;
  for (const [body, printed] of Object.entries(programs)) {
    using folder = new Folder({
      "a.ts": `import { Deque, Grid, run, SegmentTree, SortedSet } from "${modUrl}"; ${body}`,
    });
    const entry = folder.path("a.ts");
    const { stdout, stderr } = await printedBy({ entry }, atcoder, "floats\nposition\n");
    assert.equal(stdout, `${printed}\n`, body + stderr);
  }
});
