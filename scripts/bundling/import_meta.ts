import { basename, dirname } from "node:path";
import { type Plugin, transform } from "esbuild";
import { readText } from "../workspace/files.ts";
import type { ModuleGraph } from "./module_graph.ts";
import { keyOf, loaderFor } from "./resolver.ts";

/**
 * Gives each local module its own `import.meta`, since esbuild's `define` holds for the whole
 * build. Only `main` is the program's main module. `located` also keeps each file's own path, which
 * a submission must not hold.
 */
export function importMeta(graph: ModuleGraph, main: string | undefined, located: boolean): Plugin {
  return {
    name: "import.meta",
    setup(build): void {
      for (const module of graph.modules) {
        if (!module.specifier.startsWith("file:") || !module.local) continue;
        const path = keyOf(module);
        if (path !== main && !located) continue;
        const source = readText(path);
        if (!/import\s*\.meta|require\.main/.test(source)) continue;
        const define = {
          ...path === main && { "import.meta.main": "true", "require.main": "module" },
          ...located && {
            "import.meta.url": JSON.stringify(module.specifier),
            "import.meta.filename": JSON.stringify(path),
            "import.meta.dirname": JSON.stringify(dirname(path)),
          },
        };
        const filter = new RegExp(`^${path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}$`);
        const options = { define, loader: loaderFor(module), sourcefile: basename(path) };
        build.onLoad(
          { filter, namespace: "file" },
          () =>
            transform(source, { ...options, sourcemap: "inline", charset: "utf8" }).then(
              ({ code }) => ({ contents: code }),
              // esbuild then loads the file itself, and reports the fault under its full path.
              () => undefined,
            ),
        );
      }
    },
  };
}
