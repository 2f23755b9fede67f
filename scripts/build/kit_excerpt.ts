// The type checker reads and checks every module that it can reach, which for the whole library
// takes seconds. It is given a stand-in for mod.ts that leads only to what the solver names.

import { fileURLToPath } from "node:url";
import { readText } from "../workspace/files.ts";

const REEXPORT = /^export ((?:type )?(?:\*|\{[^}]*\})) from "(.+)";$/gm;

/** A module that re-exports, of the index at `url`, at least every name that is among `words`. */
export function excerptOf(url: string, words: ReadonlySet<string>): string {
  const statements = readText(fileURLToPath(url)).matchAll(REEXPORT);
  return Array.from(statements, ([, names, path]) => {
    const source = new URL(path, url).href;
    if (names === "*" && source.endsWith("/mod.ts")) return excerptOf(source, words);
    const listed = names.replace(/\btype /g, "").match(/[\w$]+/g);
    const isWanted = listed?.some((name) => words.has(name)) ?? true;
    return isWanted ? `export ${names} from ${JSON.stringify(source)};\n` : "";
  }).join("");
}
