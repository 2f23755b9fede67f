import { join } from "node:path";
import { build } from "esbuild";
import { TARGETS } from "../targets.ts";

/** An expression that gives the exports of `runtime/start.ts`, on any judge's runtime. */
export async function runtimeCode(): Promise<string> {
  const { outputFiles: [{ text }] } = await build({
    entryPoints: [join(import.meta.dirname!, "runtime", "start.ts")],
    bundle: true,
    write: false,
    format: "iife",
    globalName: "runtime",
    target: TARGETS.node.syntax,
    tsconfigRaw: {},
  });
  return `(() => {\n"use strict";\n${text}return runtime;\n})()`;
}
