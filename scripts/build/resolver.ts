import { isBuiltin } from "node:module";
import { fileURLToPath } from "node:url";
import type { Loader, OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from "esbuild";
import { readText } from "../workspace/files.ts";
import type { Module, ModuleGraph } from "./module_graph.ts";
import { type CachedPackage, NESTED, packageHolding, resolveInPackage } from "./npm_packages.ts";

const LOADERS: Readonly<Record<string, Loader>> = {
  TypeScript: "ts",
  Mts: "ts",
  Cts: "ts",
  TSX: "tsx",
  JSX: "jsx",
  Json: "json",
};

/** The loader for a module of the graph. */
export function loaderFor({ mediaType = "" }: Module): Loader {
  return LOADERS[mediaType] ?? "js";
}

/**
 * Makes esbuild follow the graph that Deno resolved. What lies outside it, inside npm packages or
 * behind a `require`, is left to esbuild.
 */
export function denoResolver(graph: ModuleGraph, packages: readonly CachedPackage[]): Plugin {
  const modules = new Map(graph.modules.map((module) => [keyOf(module), module]));

  const entry = keyOf({ specifier: graph.roots[0] });

  function moduleAt(specifier: string): Module {
    const next = graph.redirects[specifier];
    return next ? moduleAt(next) : modules.get(keyOf({ specifier })) ?? { specifier };
  }

  function resolve(
    build: PluginBuild,
    { path, importer, kind, pluginData }: OnResolveArgs,
  ): OnResolveResult | Promise<OnResolveResult> | undefined {
    if (pluginData === NESTED) return;
    if (path === entry) return { path };
    const edge = modules.get(importer)?.dependencies?.find(({ specifier }) => specifier === path);
    const module = edge?.code?.specifier ? moduleAt(edge.code.specifier) : undefined;
    const specifier = module?.specifier ?? path;
    if (isBuiltin(specifier)) {
      // Node 15.8 lacks the prefix.
      const name = specifier.replace(/^node:/, "");
      return kind === "require-call"
        ? { path: name, external: true }
        : { path: name, namespace: "node" };
    }
    const error = edge?.code?.error ?? module?.error;
    if (error) return { errors: [{ text: error }] };
    if (module?.npmPackage) {
      const found = packages.find(({ id }) => id === module.npmPackage)!;
      const subpath = specifier.slice(`npm:/${found.name}@${found.version}`.length);
      return resolveInPackage(build, found, subpath, kind);
    }
    if (module) {
      return { path: keyOf(module), namespace: specifier.startsWith("file:") ? "file" : "remote" };
    }
    const needed = packageHolding(packages, importer)?.dependencies;
    const found = packages.find(({ id, name }) =>
      needed?.includes(id) && `${path}/`.startsWith(`${name}/`)
    );
    return found && resolveInPackage(build, found, path.slice(found.name.length), kind);
  }

  return {
    name: "deno",
    setup(build): void {
      build.onResolve({ filter: /./ }, (args) => resolve(build, args));
      build.onLoad({ filter: /./, namespace: "remote" }, ({ path }) => {
        const module = modules.get(path)!;
        return { contents: readText(module.local!), loader: loaderFor(module) };
      });
      // An `import` statement cannot stand inside the function that wraps a bundle.
      build.onLoad({ filter: /./, namespace: "node" }, ({ path }) => ({
        contents: `module.exports = require(${JSON.stringify(path)});`,
      }));
    },
  };
}

/** What esbuild calls a module: its path if it is local, else its URL. */
export function keyOf({ specifier }: Pick<Module, "specifier">): string {
  return specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier;
}
