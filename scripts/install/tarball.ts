import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { UserError } from "../cli/user_error.ts";
import { statIfAny } from "../workspace/files.ts";
import { kitRoot } from "../workspace/roots.ts";

const CONTENTS = [
  ...["deno.json", "deno.lock", "LICENSE", "README.md", "CHANGELOG.md", "mod.ts"],
  ...["algorithms", "docs", "io", "samples", "scripts", "solvers"],
];

/** The kit's source as a gzipped tar file, whose one folder is called `name`. */
export function sourceTarball(name: string): Uint8Array {
  const stage = Deno.makeTempDirSync({ prefix: "cpkit-package-" });
  try {
    for (const entry of CONTENTS.filter((entry) => statIfAny(join(kitRoot, entry)))) {
      cpSync(join(kitRoot, entry), join(stage, name, entry), {
        recursive: true,
        filter: (path) => !/^(\.|node_modules$)/.test(basename(path)),
      });
    }
    const args = ["-czf", "package.tar.gz", name];
    const tar = new Deno.Command("tar", { args, cwd: stage, stderr: "inherit" }).outputSync();
    if (!tar.success) throw new UserError(`Cannot package: tar ended with status ${tar.code}`);
    return Deno.readFileSync(join(stage, "package.tar.gz"));
  } finally {
    Deno.removeSync(stage, { recursive: true });
  }
}
