// The one place where each of the user's own modules is loaded. It becomes JavaScript by itself,
// since what `import.meta` and `require.main` mean differs from one module to the next.

import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type BuildFailure, type Location, type OnLoadResult, type Plugin } from "esbuild";
import MagicString from "magic-string";
import { readText } from "../workspace/files.ts";
import { originOf, type SourceMap } from "./origins.ts";
import { isUserFile } from "./ownership.ts";
import type { Recipe } from "./recipe.ts";
import { decodeMap, followedBy, mapComment } from "./source_map.ts";
import { declarationsIn } from "./syntax.ts";
import { MAIN_META } from "./wrapper.ts";

/** One of the user's modules as JavaScript, its imports and exports still in place. */
export interface UserModule {
  readonly code: string;
  /** From `code` to the file. */
  readonly map: SourceMap;
}

/** Loads the user's modules for a build of `recipe`, and keeps each in `loaded` by its path. */
export function userModules(recipe: Recipe, loaded: Map<string, UserModule>): Plugin {
  async function load(path: string, root: string): Promise<OnLoadResult> {
    try {
      if (!loaded.has(path)) loaded.set(path, await loadUserModule(path, recipe, root));
    } catch (error) {
      const { errors } = error as BuildFailure;
      if (!errors) throw error;
      return { errors };
    }
    const { code, map } = loaded.get(path)!;
    return { contents: code + mapComment(map), loader: "js" };
  }

  return {
    name: "user modules",
    setup({ initialOptions, onLoad, onEnd }): void {
      const root = initialOptions.absWorkingDir!;
      onLoad(
        { filter: /\.([cm]?[jt]s|[jt]sx)$/, namespace: "file" },
        ({ path }) => path === recipe.entry || isUserFile(path) ? load(path, root) : undefined,
      );
      onEnd(({ errors }) => {
        for (const { location } of errors) {
          const path = resolve(root, location?.file ?? "");
          if (location && loaded.has(path)) moveToSource(location, path, loaded.get(path)!.map);
        }
      });
    },
  };
}

// A build, and not a transform, so that the nearest tsconfig.json has its say.
async function loadUserModule(path: string, recipe: Recipe, root: string): Promise<UserModule> {
  const { outputFiles: [map, code] } = await build({
    absWorkingDir: root,
    entryPoints: [path],
    outfile: `${path}.out.js`,
    preserveSymlinks: true,
    write: false,
    define: meaningsIn(path, recipe),
    // What acorn cannot parse is lowered.
    supported: { hashbang: false, decorators: false, "import-assertions": false },
    sourcemap: "external",
    sourcesContent: false,
    charset: "utf8",
    logLevel: "silent",
  });
  return withEveryLetSet({ code: code.text, map: decodeMap(map.text, () => path) });
}

/** Of a bare `let x;` in a lazy module esbuild leaves no trace, so an early use could not be told. */
function withEveryLetSet(module: UserModule): UserModule {
  if (!/^(export )?let /m.test(module.code)) return module;
  const edits = new MagicString(module.code);
  for (const node of declarationsIn(module.code)) {
    if (node.type !== "VariableDeclaration" || node.kind !== "let") continue;
    for (const { init, end } of node.declarations) if (!init) edits.appendLeft(end, " = void 0");
  }
  if (!edits.hasChanged()) return module;
  const code = edits.toString(), { mappings } = edits.generateDecodedMap();
  return { code, map: followedBy(module.map, code, mappings) };
}

/** What a module's questions about itself stand for. A submission must hold no local path. */
function meaningsIn(
  path: string,
  { entry, driver, submission, debug }: Recipe,
): Record<string, string> {
  const isMain = path === entry && !driver;
  const place = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
  const meta = Object.entries(isMain || !submission || debug ? place : {}).map(([name, value]) => [
    `import.meta.${name}`,
    isMain ? `${MAIN_META}.${name}` : JSON.stringify(value),
  ]);
  return {
    ...Object.fromEntries(meta),
    "import.meta.main": String(isMain),
    "require.main": isMain ? "module" : "null",
    "module.parent": isMain ? "null" : "true",
  };
}

/** Moves the place of an error that was found in a module's JavaScript back to the user's text. */
function moveToSource(location: Location, path: string, map: SourceMap): void {
  const origin = originOf(map, location);
  if (!origin) return;
  location.line = origin.line;
  location.column = origin.column - 1;
  location.lineText = readText(path).split("\n")[origin.line - 1];
}
