import { basename, dirname, resolve } from "node:path";
import { type OnLoadResult, type Plugin, transform } from "esbuild";
import { readText } from "../workspace/files.ts";
import type { Module, ModuleGraph } from "./module_graph.ts";
import { keyOf, loaderFor } from "./resolver.ts";
import { origins } from "./source_map.ts";

/**
 * Gives each local module its own `import.meta`, since esbuild's `define` holds for the whole
 * build. Only `main` is the program's main module. `located` also keeps each file's own path, which
 * a submission must not hold.
 */
export function importMeta(graph: ModuleGraph, main: string | undefined, located: boolean): Plugin {
  const maps = new Map<string, string>();

  async function load(module: Module, source: string): Promise<OnLoadResult> {
    const path = keyOf(module);
    const { code, map } = await transform(source, {
      define: {
        ...path === main && { "import.meta.main": "true", "require.main": "module" },
        ...located && {
          "import.meta.url": JSON.stringify(module.specifier),
          "import.meta.filename": JSON.stringify(path),
          "import.meta.dirname": JSON.stringify(dirname(path)),
        },
      },
      loader: loaderFor(module),
      sourcefile: encodeURIComponent(basename(path)),
      sourcemap: "both",
      charset: "utf8",
    });
    maps.set(path, map);
    return { contents: code };
  }

  return {
    name: "import.meta",
    setup(build): void {
      for (const module of graph.modules) {
        const path = keyOf(module);
        if (path !== module.local || (path !== main && !located)) continue;
        const source = readText(path);
        if (!/import\s*\.meta|require\.main/.test(source)) continue;
        const filter = new RegExp(`^${path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}$`);
        // On a syntax error esbuild loads the file itself, and reports it under its full path.
        build.onLoad({ filter }, () => load(module, source).catch(() => undefined));
      }
      // Other errors are found in the transformed text, and are moved back to the user's.
      build.onEnd(({ errors }) => {
        for (const { location } of errors) {
          const path = resolve(build.initialOptions.absWorkingDir!, location?.file ?? "");
          if (!location || !maps.has(path)) continue;
          const originOf = origins(JSON.parse(maps.get(path)!));
          const origin = originOf({ line: location.line, column: location.column + 1 });
          if (!origin) continue;
          location.line = origin.line;
          location.column = origin.column - 1;
          location.lineText = readText(path).split("\n")[origin.line - 1];
        }
      });
    },
  };
}
