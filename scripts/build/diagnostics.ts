// Runs `deno check` under a configuration of the kit's own. The user's is written for another tool,
// or names packages that are not installed, and must not decide whether a solver can be submitted.

import { fileURLToPath, pathToFileURL } from "node:url";
import { isFile, readText } from "../workspace/files.ts";
import type { TargetName } from "../workspace/problem.ts";
import { withShortPaths } from "../workspace/roots.ts";
import { cacheText } from "./cache.ts";
import { denoOn } from "./deno_tool.ts";
import { excerptOf, wordsIn } from "./kit_excerpt.ts";
import { loadGraph, localFiles, moduleAt, type ModuleGraph } from "./module_graph.ts";
import { isKitIndex, isLibraryFile, isUserFile } from "./ownership.ts";
import { TARGETS } from "./targets.ts";
import { type LibraryCopy, uncheckedLibrary } from "./unchecked_library.ts";

/** A complaint of the type checker. */
export interface Diagnostic {
  /** The absolute path, or the URL of a remote module. */
  readonly file: string;
  readonly line: number;
  /** TypeScript's number for it. */
  readonly code: number;
  /** What it says, down to the innermost cause. */
  readonly message: string;
  /** All of it, with the line of source and its place, ready to print. */
  readonly text: string;
}

/** A module that does not exist, whose exports therefore have any type. */
const UNTYPED = "file:///untyped.d.ts";

/** Each complaint about `entry` in the language of `target`. It throws if the check cannot run. */
export async function diagnose(
  entry: string,
  target: TargetName,
  signal?: AbortSignal,
): Promise<Diagnostic[]> {
  const { lib } = TARGETS[target], graph = await loadGraph(entry);
  // What an old runtime lacks is looked for in the library too.
  const copied = lib ? [] : localFiles(graph).filter(isLibraryFile).filter(isFile);
  const copy = await uncheckedLibrary(copied);
  const compilerOptions = {
    ...lib && { lib, checkJs: true },
    strictFunctionTypes: false,
    strictBindCallApply: false,
  };
  const settings = { scopes: await scopesOf(graph, copy), compilerOptions, lock: false };
  const config = await cacheText(JSON.stringify(settings), "json");
  const { success, stderr } = await denoOn(entry, ["check", "--config", config], signal);
  if (!success && !/^(error: )?TS\d+ /m.test(stderr)) throw new Error(stderr.trim().split("\n")[0]);
  const report = copy.restore(stderr).replace(
    /\n(Found \d+ errors|error: Type checking failed)[^]*/,
    "",
  );
  return report.split(/^(?=(?:error: )?TS\d+ )/m).flatMap((text) => {
    const [, code, message] = /TS(\d+) \S+ (.*(?:\n {2}.*(?!.*\n\s*[~^]+\n))*)/.exec(text) ?? [];
    const [, url, line] = /^ +at (\S+):(\d+):\d+$/m.exec(text) ?? [];
    if (!url || !code) return [];
    const file = url.startsWith("file:") ? fileURLToPath(url) : url;
    return { file, line: +line, code: +code, message, text: withShortPaths(text).trim() };
  });
}

/** An import map that leads each import where the user's configuration does. */
async function scopesOf(
  graph: ModuleGraph,
  copy: LibraryCopy,
): Promise<Record<string, Record<string, string>>> {
  const files = localFiles(graph).filter(isFile), substitutes = new Map<string, string>();
  const words = wordsIn(files.filter(isUserFile).map(readText));
  for (const file of files.filter(isLibraryFile)) {
    const url = copy.urlOf(file);
    const excerpt = isKitIndex(file) && await cacheText(excerptOf(url, words), "ts");
    substitutes.set(pathToFileURL(file).href, excerpt ? pathToFileURL(excerpt).href : url);
  }
  return Object.fromEntries(graph.modules.flatMap(({ specifier: importer, dependencies = [] }) => {
    if (substitutes.has(importer)) return [];
    const imports = dependencies.flatMap(({ specifier, code, type }) => {
      const written = specifier.startsWith(".") ? new URL(specifier, importer).href : specifier;
      const url = (code ?? type)?.specifier, found = url ? moduleAt(graph, url) : undefined;
      const typed = found && !found.error && !found.specifier.includes("/node_modules/");
      const meant = typed ? substitutes.get(found.specifier) ?? found.specifier : UNTYPED;
      return meant === written ? [] : [[written, meant]];
    });
    return imports.length ? [[importer, Object.fromEntries(imports)]] : [];
  }));
}
