// Checking the bodies of the library's functions would be half of a solver's type check. So the
// checker is given a copy of the library in which it only looks up types.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readText, writeAtomically } from "../workspace/files.ts";
import { kitRoot } from "../workspace/roots.ts";
import { buildsFolder, remembered } from "./cache.ts";
import { pathInKit } from "./ownership.ts";

/** A copy of some modules of the library. */
export interface LibraryCopy {
  /** The URL of the module at `path`: that of its copy, if it has one. */
  urlOf(path: string): string;
  /** A report of the checker's, with each place in the copy given as that in the kit. */
  restore(report: string): string;
}

/** Copies `files`, which are modules of the library, unless the cache has them. */
export async function uncheckedLibrary(files: readonly string[]): Promise<LibraryCopy> {
  const folder = await remembered(["unchecked", files.toSorted()], () => {
    const folder = join(buildsFolder(), crypto.randomUUID());
    const outputs = files.map((file) => join(folder, pathInKit(file)!));
    outputs.forEach((copy, i) => writeAtomically(copy, `// @ts-nocheck\n${readText(files[i])}`));
    return Promise.resolve({ value: folder, inputs: files, outputs });
  });
  const [copy, kit] = [folder, kitRoot].map((path) => pathToFileURL(path).href);
  return {
    urlOf: (path) =>
      pathToFileURL(files.includes(path) ? join(folder, pathInKit(path)!) : path).href,
    restore: (report) =>
      report.split(copy).map((text, i) =>
        i ? text.replace(/(?<=^\S+\.ts:)\d+/, (line) => `${+line - 1}`) : text
      ).join(kit),
  };
}
