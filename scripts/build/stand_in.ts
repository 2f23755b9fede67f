// Where a judge's own runtime is not installed, another stands in for it. A script that runs first
// takes away what the judge's lacks, so that a solver which needs it fails at home too.

import { join } from "node:path";
import { isFile, readText, writeAtomically } from "../workspace/files.ts";
import type { TargetName } from "../workspace/problem.ts";
import { cacheFolder } from "../workspace/roots.ts";
import { MISSING } from "./missing_features.ts";
import { type Target, TARGETS } from "./targets.ts";

/** The script for `runtime` to preload in order to pass for that of `target`, if it needs one. */
export function standIn(
  target: TargetName,
  { kind, version }: { readonly kind: Target["runtime"]; readonly version: string },
): string | undefined {
  const judge = TARGETS[target];
  if (kind === judge.runtime && version === judge.version && target !== "node") return;
  const { globals, methods } = MISSING[target];
  // Deno's own versions of Node's modules are built on these.
  const needed = kind === "deno" ? ["Deno", "process.getBuiltinModule", "addEventListener"] : [];
  const lists = [globals.filter((name) => !needed.includes(name)), methods];
  const script = `(${takeAway})(...${JSON.stringify(lists)});\n`;
  const path = join(cacheFolder(), "stand-ins", `${target}.${kind === "deno" ? "js" : "cjs"}`);
  if (!isFile(path) || readText(path) !== script) writeAtomically(path, script);
  return path;
}

// This runs in the solver's process, from its text alone, so it keeps to the syntax of Node 12.
function takeAway(globals: string[], methods: string[]): void {
  const above = Object.getPrototypeOf;
  const iterators = above(above([].values()));
  // Their helpers came with `Iterator`, and most share a name with a method of arrays.
  if (globals.includes("Iterator")) {
    for (const name of Object.getOwnPropertyNames(iterators)) delete iterators[name];
  }
  const classes = [Array, String, Set, Map, WeakMap, ArrayBuffer, DataView, Uint8Array];
  for (const { prototype } of [...classes, above(Uint8Array)]) {
    for (const name of methods) delete prototype[name];
  }
  // Deno's `process.uptime` looks for the global `performance`.
  if (globals.includes("performance") && "Deno" in globalThis) {
    const clock = performance, process = Reflect.get(globalThis, "process");
    process.uptime = (): number => clock.now() / 1000;
  }
  for (const path of globals) {
    const [first, second] = path.split(".");
    if (second) Reflect.deleteProperty(Reflect.get(globalThis, first) || {}, second);
    else Reflect.deleteProperty(globalThis, first);
  }
}
