import { join } from "node:path";
import type { OnResolveArgs, OnResolveResult, PluginBuild } from "esbuild";
import { readText } from "../workspace/files.ts";
import { pathWithin } from "../workspace/roots.ts";
import { denoBeside } from "./deno_tool.ts";
import type { ModuleGraph, NpmPackage } from "./module_graph.ts";

/** A package in Deno's cache, where there is no `node_modules` for esbuild to search. */
export interface CachedPackage extends NpmPackage {
  readonly id: string;
  readonly folder: string;
}

/** Finds the folder of each npm package in the graph of `entry`. */
export async function locatePackages(entry: string, graph: ModuleGraph): Promise<CachedPackage[]> {
  if (!graph.modules.some(({ npmPackage }) => npmPackage)) return [];
  const { npmCache } = JSON.parse((await denoBeside(entry, ["info", "--json"])).stdout);
  return Object.entries(graph.npmPackages ?? {}).map(([id, found]) => {
    // Deno 2.4 does not report the folder.
    const { host, pathname } = new URL(found.registryUrl);
    const usual = join(npmCache, host.replace(":", "_"), pathname, found.name, found.version);
    return { ...found, id, folder: found.localPath ?? usual };
  });
}

/** The package that holds the file at `path`. */
export function packageHolding(
  packages: readonly CachedPackage[],
  path: string,
): CachedPackage | undefined {
  return packages.find(({ folder }) => pathWithin(folder, path) !== undefined);
}

/** Marks a request that this module makes of esbuild's own resolver. */
export const NESTED = "nested";

/** Resolves `subpath` (empty, or with a leading slash) by the package's `exports` or `main`. */
export function resolveInPackage(
  build: PluginBuild,
  { name, folder }: CachedPackage,
  subpath: string,
  kind: OnResolveArgs["kind"],
): Promise<OnResolveResult> {
  // A package that has `exports` can import itself by name.
  const { exports } = JSON.parse(readText(join(folder, "package.json")));
  const path = exports ? name + subpath : `.${subpath || "/"}`;
  return build.resolve(path, { kind, resolveDir: folder, pluginData: NESTED });
}
