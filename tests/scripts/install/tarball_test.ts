import assert from "node:assert/strict";
import { sourceTarball } from "../../../scripts/install/tarball.ts";
import { Folder } from "../../support/commands.ts";

Deno.test("the package holds the changelog beside the source, and no tests", () => {
  using folder = new Folder({ "kit.tar.gz": sourceTarball("kit") });
  const tar = new Deno.Command("tar", { args: ["-tzf", "kit.tar.gz"], cwd: folder.root });
  const paths = new TextDecoder().decode(tar.outputSync().stdout).split(/\r?\n/);
  for (const name of ["CHANGELOG.md", "README.md", "LICENSE", "mod.ts", "scripts/cpkit.ts"]) {
    assert.ok(paths.includes(`kit/${name}`), name);
  }
  assert.ok(!paths.includes("kit/tests/"));
});
