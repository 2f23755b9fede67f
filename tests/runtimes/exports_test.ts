import assert from "node:assert/strict";
import { compile } from "../../scripts/build/compile.ts";
import { inProcess } from "../support/bundles.ts";
import { workspace } from "../support/commands.ts";

inProcess("importing the library adds nothing to a bundle", async () => {
  using folder = workspace({ "a.ts": 'import "cpkit"; console.log(1);' });
  const submission = { name: "a", target: "node" } as const;
  const { sizes } = await compile({ entry: folder.path("a.ts"), submission });
  assert.deepEqual(sizes.map(([label]) => label), ["a.ts"]);
});

inProcess("the whole library keeps to what Node 12 and Node 15.8 have", async () => {
  using folder = workspace({ "a.ts": 'import * as kit from "cpkit"; console.log(kit);' });
  const bundle = (target: string) =>
    folder.run("bundle", ["a.ts", "--target", target, "--no-verify"]);
  assert.equal((await bundle("node")).stderr, "");
  const { stderr } = await bundle("codeforces");
  assert.doesNotMatch(stderr, /lacks/);
  assert.match(stderr, /size limit/);
});
