// Every program runs from a build of one file, since loading the library's modules one by one would
// be counted in each case's time. Builds are kept, so that only an edit pays for esbuild.

import { importLater } from "../cli/later.ts";
import { dirname, join } from "node:path";
import { namesIn, readText, writeAtomically } from "../workspace/files.ts";
import { kitRoot } from "../workspace/roots.ts";
import { buildsFolder, remembered, sweep } from "./cache.ts";
import type { Recipe } from "./recipe.ts";
import type { SourceMap } from "./origins.ts";
import { targetOf } from "./targets.ts";

/** A program in the cache. */
export interface Build {
  /** The script, alone in its folder with its source map. */
  readonly file: string;
  /** Every file that it depends on. */
  readonly inputs: readonly string[];
  /** The bytes that each module adds, by its label. */
  readonly sizes: readonly (readonly [label: string, bytes: number])[];
  /** Whether the kit's inner names were shortened to make it fit. */
  readonly shortNames: boolean;
}

/** Builds `recipe`, unless the cache has it from the same inputs. It may throw a `CompileError`. */
export function build(recipe: Recipe): Promise<Build> {
  return remembered(["build", recipe], async () => {
    const { compile } = await importLater<typeof import("./compile.ts")>(
      import.meta,
      "./compile.ts",
    );
    const { code, map, sizes, shortNames, inputs: sources } = await compile(recipe);
    // A package.json above the cache must not turn the script into a module.
    const commonJs = targetOf(recipe).runtime !== "deno";
    const file = join(buildsFolder(), crypto.randomUUID(), commonJs ? "Main.cjs" : "Main.js");
    writeAtomically(file, code);
    writeAtomically(mapFile(file), JSON.stringify(map));
    sweep();
    const bundler = namesIn(import.meta.dirname!).map((name) => join(import.meta.dirname!, name));
    const inputs = [...new Set([...sources, ...bundler, join(kitRoot, "deno.lock")])];
    return { value: { file, inputs, sizes, shortNames }, inputs, outputs: [file] };
  });
}

/** The source map of a build. */
export function sourceMapOf({ file }: Build): SourceMap {
  return JSON.parse(readText(mapFile(file)));
}

function mapFile(file: string): string {
  return join(dirname(file), "Main.map");
}
