import { join } from "node:path";
import { findCases, TEST_FOLDERS } from "./cases.ts";
import { isFile, readText, writeAtomically } from "./files.ts";
import { pathWithin } from "./roots.ts";

/** Saves a case as the first free `stem-N` in `folder`, unless it is there. Gives its input's path. */
export function saveCase(
  folder: string,
  stem: string,
  { input, expected }: { readonly input: Uint8Array; readonly expected?: Uint8Array },
): string {
  // It goes beside the cases that are there, where other tools look too.
  const [sample] = findCases(folder).cases;
  const place = TEST_FOLDERS.map((name) => join(folder, name))
    .find((inner) => sample && pathWithin(inner, sample.input)) ?? folder;
  const holds = (path: string, bytes: Uint8Array): boolean =>
    isFile(path) && readText(path) === new TextDecoder().decode(bytes);
  for (let n = 1;; n++) {
    const [inPath, outPath] = ["in", "out"].map((end) => join(place, `${stem}-${n}.${end}`));
    if (holds(inPath, input) && (!expected || holds(outPath, expected))) return inPath;
    if (isFile(inPath) || isFile(outPath)) continue;
    if (expected) writeAtomically(outPath, expected);
    writeAtomically(inPath, input);
    return inPath;
  }
}
