import { pathToFileURL } from "node:url";
import { type Build, sourceMapOf } from "./build.ts";
import { origins } from "./source_map.ts";
import { shownPath, withShortPaths } from "../workspace/roots.ts";

/** A frame inside the runtime, which says nothing of the program. */
const RUNTIME_FRAME = /^\s+at (.*\()?(node:|ext:|internal\/|native:)/;

/** What a program printed to stderr, with each place in its build turned into one in its source. */
export function readableTrace({ build }: { readonly build?: Build }, stderr: string): string {
  if (!build || !stderr) return stderr;
  const names = [pathToFileURL(build.file).href, build.file];
  let originOf: ReturnType<typeof origins> | undefined;
  const lines = stderr.split("\n").flatMap((text) => {
    const name = names.find((name) => text.includes(`${name}:`));
    if (!name) return RUNTIME_FRAME.test(text) ? [] : text;
    const [before, after] = text.split(name);
    const [place, line, column = 1] = /^:(\d*)(?::(\d+))?/.exec(after) ?? [""];
    const origin = (originOf ??= origins(sourceMapOf(build)))({ line: +line!, column: +column });
    // The function that wraps a build has no source.
    if (!origin) return [];
    const rest = after.slice(place.length);
    return `${before}${shownPath(origin.source)}:${origin.line}:${origin.column}${rest}`;
  });
  // At home Deno has mapped most places itself, to URLs.
  return withShortPaths(lines.join("\n"));
}
