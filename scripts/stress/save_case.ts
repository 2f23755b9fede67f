import { join } from "node:path";
import { textOf } from "../judging/text.ts";
import type { CaseData } from "../judging/verdict.ts";
import { findCases, TEST_FOLDERS } from "../workspace/cases.ts";
import { isFile, writeAtomically } from "../workspace/files.ts";
import { pathWithin } from "../workspace/roots.ts";

/** Saves a case as the first free `stress-N` in `folder`, unless it is there. Gives its input's path. */
export function saveCase(folder: string, { input, expected }: CaseData): string {
  // It goes beside the cases that are there, where other tools look too.
  const [sample] = findCases(folder).cases;
  const place = TEST_FOLDERS.map((name) => join(folder, name))
    .find((inner) => sample && pathWithin(inner, sample.input)) ?? folder;
  const holds = (path: string, bytes: Uint8Array): boolean =>
    isFile(path) && textOf(Deno.readFileSync(path)) === textOf(bytes);
  for (let n = 1;; n++) {
    const [inPath, outPath] = ["in", "out"].map((end) => join(place, `stress-${n}.${end}`));
    if (holds(inPath, input) && (!expected || holds(outPath, expected))) return inPath;
    if (isFile(inPath) || isFile(outPath)) continue;
    if (expected) writeAtomically(outPath, expected);
    writeAtomically(inPath, input);
    return inPath;
  }
}
