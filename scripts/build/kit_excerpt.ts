// The type checker and the bundler read every module that they can reach, which for the whole library
// is most of their time. Each is given a stand-in for mod.ts that leads only to what the solver names.

import { isBuiltin } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { OnLoadArgs, OnLoadResult, Plugin } from "esbuild";
import { readText } from "../workspace/files.ts";
import { isLocal, localFiles, type ModuleGraph } from "./module_graph.ts";
import { isKitIndex, isLibraryFile, isUserFile } from "./ownership.ts";

const REEXPORT = /^export ((?:type )?(?:\*|\{[^}]*\})) from "(.+)";$/gm;

/** A way to get hold of a whole module, and so of exports that are never named. */
const WHOLE_MODULE = /\*\s*as\b|\brequire\b|\bimport\s*\(/;

/** A `require` of the kit that takes exports by name, or else puts them all in one variable. */
const REQUIRED_BY_NAME =
  /(?<!export\s+)\b(?:const|let|var)\s*(?:\{[\w$\s,:]*\}|(\w+))\s*=\s*require\(["']cpkit["']\)/g;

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

/**
 * The plugin that gives esbuild the excerpt, unless the program may use what it does not name.
 * `graphs` may grow until the index is loaded.
 */
export function excerptPlugin(graphs: readonly ModuleGraph[]): Plugin {
  const load = ({ path }: OnLoadArgs): OnLoadResult | undefined => {
    if (!isKitIndex(path) || !graphs.every(isLocal)) return;
    const outside = graphs.flatMap(localFiles).filter((file) => !isLibraryFile(file));
    if (!outside.every(isUserFile)) return;
    const texts = outside.map(readText);
    if (texts.some(mayTakeWhole)) return;
    const contents = excerptOf(pathToFileURL(path).href, wordsIn(texts), fileURLToPath);
    return { contents, loader: "ts" };
  };
  return {
    name: "excerpt",
    setup: ({ onLoad }) => onLoad({ filter: /[\\/]mod\.ts$/, namespace: "file" }, load),
  };
}

/** Whether `text` may reach exports that it does not name, or a file that Deno does not see. */
function mayTakeWhole(text: string): boolean {
  const holders: string[] = [];
  const rest = text
    .replace(REQUIRED_BY_NAME, (_, holder) => (holder && holders.push(holder), ""))
    .replace(/\brequire(?:\.main\b|\(["']([\w:/]+)["']\))/g, (all, id) => {
      return !id || isBuiltin(id) ? "" : all;
    });
  return WHOLE_MODULE.test(rest) ||
    holders.some((name) => new RegExp(`\\b${name}\\b(?!\\.\\w)`).test(rest));
}
