// The type checker and the bundler read every module that they can reach, which for the whole library
// is most of their time. Each is given a stand-in for mod.ts that leads only to what the solver names.

import { fileURLToPath, pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { readText } from "../workspace/files.ts";
import { localFiles, type ModuleGraph } from "./module_graph.ts";
import { isKitIndex, isUserFile, pathInKit } from "./ownership.ts";

const REEXPORT = /^export ((?:type )?(?:\*|\{[^}]*\})) from "(.+)";$/gm;

const IN_LIBRARY = /^(io\/|algorithms\/|mod\.ts$)/;

/** A way to get hold of a whole module, and so of exports that are never named. */
const WHOLE_MODULE = /\*\s*as\b|\brequire\b|\bimport\s*\(/;

/** A module that re-exports, of the index at `url`, at least every name that is among `words`. */
export function excerptOf(
  url: string,
  words: ReadonlySet<string>,
  spell = (url: string): string => url,
): string {
  const statements = readText(fileURLToPath(url)).matchAll(REEXPORT);
  return Array.from(statements, ([, names, path]) => {
    const source = new URL(path, url).href;
    if (names === "*" && source.endsWith("/mod.ts")) return excerptOf(source, words, spell);
    const listed = names.replace(/\btype /g, "").match(/[\w$]+/g);
    const isWanted = listed?.some((name) => words.has(name)) ?? true;
    return isWanted ? `export ${names} from ${JSON.stringify(spell(source))};\n` : "";
  }).join("");
}

/** Every word in `texts`. */
export function wordsIn(texts: readonly string[]): Set<string> {
  return new Set(texts.flatMap((text) => text.match(/[\w$]+/g) ?? []));
}

/** The plugin that gives esbuild the excerpt; none if the program may use what it does not name. */
export function excerptPlugin(graph: ModuleGraph): Plugin[] {
  const isKnown = graph.modules.every(({ specifier, error }) =>
    !error && /^(file|node):/.test(specifier)
  );
  if (!isKnown) return [];
  const outside = localFiles(graph).filter((file) => !IN_LIBRARY.test(pathInKit(file) ?? ""));
  if (!outside.every(isUserFile)) return [];
  const texts = outside.map(readText);
  if (texts.some((text) => WHOLE_MODULE.test(text))) return [];
  return [{
    name: "excerpt",
    setup: ({ onLoad }) =>
      onLoad({ filter: /[\\/]mod\.ts$/, namespace: "file" }, ({ path }) => {
        if (!isKitIndex(path)) return;
        return {
          contents: excerptOf(pathToFileURL(path).href, wordsIn(texts), fileURLToPath),
          loader: "ts",
        };
      }),
  }];
}
