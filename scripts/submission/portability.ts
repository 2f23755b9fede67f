// Finds what a bundle uses that its judge's runtime lacks. Names find most of it, in untyped code
// too. Types find the rest, such as `.at` on an array in a bundle that also has a class with `at`.

import { transform } from "esbuild";
import { readText } from "../workspace/files.ts";
import type { TargetName } from "../workspace/problem.ts";
import { shownPath } from "../workspace/roots.ts";
import { type Build, sourceMapOf } from "../build/build.ts";
import { MISSING } from "../build/missing_features.ts";
import { origins } from "../build/source_map.ts";
import { TARGETS } from "../build/targets.ts";
import { diagnose } from "../build/diagnostics.ts";

/** A use of something that the runtime lacks. */
interface Use {
  readonly name: string;
  /** The file and line. */
  readonly place: string;
}

/** Why the bundle of `entry` would not run on `target`, if it would not. */
export async function whyNotPortable(
  entry: string,
  build: Build,
  target: TargetName,
): Promise<string | undefined> {
  const uses = await Promise.all([
    usesByName(build, target),
    target === "codeforces" ? usesByType(entry) : [],
  ]);
  const lines = new Set(uses.flat().map(({ name, place }) => `\n  ${place}: ${name}`));
  const { runtime, version } = TARGETS[target];
  if (lines.size) {
    return `${runtime} ${version} lacks what it uses:${[...lines].slice(0, 20).join("")}`;
  }
}

// esbuild renames each listed name to a marker. Unlike a search of the text, that passes over
// strings, comments and local variables.
async function usesByName(build: Build, target: TargetName): Promise<Use[]> {
  const { globals, methods, modules } = MISSING[target];
  const names = [...globals, ...methods];
  const markers = (list: readonly string[]): Record<string, string> =>
    Object.fromEntries(list.map((name) => [name, `__lacks_${names.indexOf(name)}`]));
  const { code, map } = await transform(readText(build.file), {
    define: markers(globals),
    mangleProps: new RegExp(`^(${methods.join("|")})$`),
    mangleCache: markers(methods),
    sourcemap: true,
  });
  const inBundle = origins(JSON.parse(map)), inSource = origins(sourceMapOf(build));
  const found = code.split("\n").flatMap((text, i) =>
    Array.from(
      text.matchAll(/(typeof |\.)?__lacks_(\d+)(\(| = )?|require\("([^"]+)"\)/g),
      (match) => {
        const [, before, index, after, module] = match;
        const position = inBundle({ line: i + 1, column: match.index + (before?.length ?? 0) + 1 });
        const origin = position && inSource(position);
        return { name: module ?? names[+index], isModule: !!module, before, after, origin };
      },
    )
  );
  // A method that the bundle defines may be the one that is called.
  const defined = new Set(
    found.filter(({ before, after }) => before !== "." || after === " = ").map(({ name }) => name),
  );
  // A file that asks whether a global exists knows which runtime it is on.
  const careful = new Set(
    found.filter(({ before }) => before === "typeof ").map(({ origin }) => origin?.source),
  );
  return found.flatMap(({ name, isModule, after, origin }) => {
    if (!origin || careful.has(origin.source) && !methods.includes(name)) return [];
    const lacking = isModule
      ? modules.includes(name)
      : globals.includes(name) || (after === "(" && !defined.has(name));
    return lacking ? { name, place: `${shownPath(origin.source)}:${origin.line}` } : [];
  });
}

/** What a type check against ES2021 alone, which is Node 15.8's language, finds missing. */
async function usesByType(entry: string): Promise<Use[]> {
  return (await diagnose(entry, "codeforces")).flatMap(({ message, file, line }) => {
    const name = BUILT_IN_LACKS.exec(message)?.[1];
    return name ? { name, place: `${shownPath(file)}:${line}` } : [];
  });
}

/** A property that a newer library has, or that an iterator or a set gains in one. */
const BUILT_IN_LACKS =
  /Property '(\w+)' does not exist on type (?:.*change your target library|'(?:\w*Iterator|Generator|Set)<)/;
