import { join } from "node:path";
import { isFolder, namesIn } from "../../scripts/workspace/files.ts";
import { runCommand } from "../support/commands.ts";
import { assertRun, PATIENT } from "../support/judging.ts";
import { hasShared, shared } from "../support/shared.ts";

const folders = [
  ["abc007_c", "abc007_c"],
  ["abc007_c_dfs", "abc007_c"],
  ...["library_checker", "library_checker_more"].flatMap((set) =>
    (hasShared ? namesIn(join(shared, set)) : [])
      .map((name) => [`library_checker/${name}`, `${set}/${name}`])
      .filter(([, folder]) => isFolder(join(shared, folder)))
  ),
];

for (const [solver, folder] of folders) {
  Deno.test(
    `${solver} passes the judge's own cases, with no trap`,
    { ignore: !hasShared },
    async () => {
      const args = [solver, "--samples", join(shared, folder), ...PATIENT];
      assertRun(await runCommand("test_samples", args), 0, /^(\d+) cases?: \1 AC; slowest/m);
    },
  );
}
