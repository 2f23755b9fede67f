// A workspace is committed, and the kit lies somewhere else on each machine. So `deno.json` maps
// "cpkit" to a file in the workspace, which git ignores, and which leads on to the kit.

import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { isFile, readText, writeAtomically } from "./files.ts";
import { configIn, kitRoot } from "./roots.ts";

/** What a workspace maps "cpkit" to. */
export const KIT_LINK = "./.cpkit/mod.ts";

/** Leads the link of `workspace`, if it uses one, to the kit that is running. */
export function refreshLink(workspace: string): void {
  const config = configIn(workspace);
  if (config && readText(config).includes(`"${KIT_LINK}"`)) writeLink(workspace);
}

/** Makes the link in `workspace`, unless it is right already. */
export function writeLink(workspace: string): void {
  const path = join(workspace, KIT_LINK), url = pathToFileURL(join(kitRoot, "mod.ts"));
  const text = `// Where the kit is on this machine. cpkit writes this file.
export * from ${JSON.stringify(url)};\n`;
  if (isFile(path) && readText(path) === text) return;
  writeAtomically(join(dirname(path), ".gitignore"), "*\n");
  writeAtomically(path, text);
}
