import { pathToFileURL } from "node:url";
import { shownPath, withShortPaths } from "../workspace/roots.ts";
import { type Build, sourceMapOf } from "./build.ts";
import { originOf, type SourceMap } from "./origins.ts";

/** A frame inside the runtime or the wrapper, which says nothing of the program. */
const RUNTIME_FRAME =
  /^\s+at (async )?(.*\()?(node:|ext:|internal\/|native[:)]|[\w/]+\.js:\d+:\d+\)$)/;

/** What a program printed to stderr, with each place in its build turned into one in its source. */
export function readableTrace({ build }: { readonly build?: Build }, stderr: string): string {
  if (!build || !stderr) return stderr;
  const names = [pathToFileURL(build.file).href, build.file];
  let map: SourceMap | undefined;
  const lines = stderr.split("\n").flatMap((text) => {
    const name = names.find((name) => text.includes(`${name}:`));
    if (!name) return RUNTIME_FRAME.test(text) ? [] : text;
    const [before, after] = text.split(name);
    const [place, line, column = 1] = /^:(\d*)(?::(\d+))?/.exec(after) ?? [""];
    const origin = originOf(map ??= sourceMapOf(build), { line: +line!, column: +column - 1 });
    // The wrapper and esbuild's helpers have no source.
    if (!origin) return [];
    const rest = after.slice(place.length);
    return `${before}${shownPath(origin.source)}:${origin.line}:${origin.column}${rest}`;
  });
  // At home Deno has mapped most places itself, to URLs.
  return withShortPaths(lines.join("\n"));
}
