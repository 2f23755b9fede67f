// Every program runs from a build of one file, since loading the library's modules one by one would
// be counted in each case's time. Builds are kept, so that only an edit pays for esbuild.

import { dirname, join } from "node:path";
import { namesIn, readText, statIfAny, writeAtomically } from "../workspace/files.ts";
import type { TargetName } from "../workspace/problem.ts";
import { cacheFolder, kitRoot } from "../workspace/roots.ts";
import { stampOf, touchedSince } from "../workspace/stamps.ts";
import type { SourceMap } from "./source_map.ts";
import { TARGETS } from "./targets.ts";

/** What to build. Paths are absolute. */
export interface Recipe {
  readonly entry: string;
  /** A module of the kit whose `drive` is called with the exports of `entry`. */
  readonly driver?: string;
  /** Shows bad input as one line, as a submission does, and not with the trace of the read. */
  readonly terse?: boolean;
  /** Makes the file to hand in, in place of the one that runs at home. */
  readonly submission?: { readonly name: string; readonly target: TargetName };
}

/** A program in the cache. */
export interface Build {
  /** The script, alone in its folder with its source map. */
  readonly file: string;
  /** Every file that it depends on. */
  readonly inputs: readonly string[];
  /** The bytes that each module adds, by its label. */
  readonly sizes: readonly (readonly [label: string, bytes: number])[];
}

interface Entry extends Build {
  readonly stamp: string;
}

const DAY = 24 * 60 * 60 * 1000;

/** Builds `recipe`, unless the cache has it from the same inputs. It may throw a `CompileError`. */
export async function build(recipe: Recipe): Promise<Build> {
  const cache = join(cacheFolder(), "builds");
  const index = join(cache, `${await digest([recipe, kitRoot, Deno.version.deno])}.json`);
  // Entries retire a day before they are swept, so that none is swept while it runs.
  if (ageOf(index) < 6 * DAY) {
    const kept: Entry = JSON.parse(readText(index));
    if (kept.stamp === stampOf([kept.file, ...kept.inputs])) return kept;
  }

  const began = Date.now();
  const { compile } = await import("./compile.ts");
  const { code, map, sizes, inputs: sources } = await compile(recipe);
  // A package.json above the cache must not turn the script into a module.
  const commonJs = recipe.submission && TARGETS[recipe.submission.target].runtime !== "deno";
  const file = join(cache, crypto.randomUUID(), commonJs ? "Main.cjs" : "Main.js");
  writeAtomically(file, code);
  writeAtomically(mapFile(file), JSON.stringify(map));
  const bundler = namesIn(import.meta.dirname!).map((name) => join(import.meta.dirname!, name));
  const inputs = [...new Set([...sources, ...bundler, join(kitRoot, "deno.lock")])];
  const made: Entry = { file, inputs, sizes, stamp: stampOf([file, ...inputs]) };
  if (!touchedSince(began, inputs)) writeAtomically(index, JSON.stringify(made));
  sweep(cache);
  return made;
}

/** The source map of a build. */
export function sourceMapOf({ file }: Build): SourceMap {
  return JSON.parse(readText(mapFile(file)));
}

function mapFile(file: string): string {
  return join(dirname(file), "Main.map");
}

async function digest(value: unknown): Promise<string> {
  const hash = await crypto.subtle.digest(
    "SHA-256",
    new TextEncoder().encode(JSON.stringify(value)),
  );
  return new BigUint64Array(hash, 0, 2).join("-");
}

function ageOf(path: string): number {
  return Date.now() - (statIfAny(path)?.mtime?.getTime() ?? 0);
}

function sweep(cache: string): void {
  for (const { name } of Deno.readDirSync(cache)) {
    const path = join(cache, name);
    try {
      if (ageOf(path) > 7 * DAY) Deno.removeSync(path, { recursive: true });
    } catch (error) {
      // Another command may be sweeping too.
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    }
  }
}
