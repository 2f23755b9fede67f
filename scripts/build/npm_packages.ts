import { dirname, join } from "node:path";
import type { OnResolveArgs, OnResolveResult, PluginBuild } from "esbuild";
import { ancestors, isFile, readText } from "../workspace/files.ts";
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

/** The package that a bare import names: `a` for `a/b`, and `@a/b` for `@a/b/c`. */
export function packageName(specifier: string): string {
  return specifier.split("/").slice(0, specifier.startsWith("@") ? 2 : 1).join("/");
}

/** What to do about a package that `importer` names, and that is not installed. */
export function installAdvice(name: string, importer: string): string {
  if (name === "cpkit") return "Run `cpkit init` in the workspace";
  const isProject = ancestors(dirname(importer)).some((at) => isFile(join(at, "package.json")));
  const command = isProject ? `npm install ${name}` : `deno add npm:${name}`;
  const judge = ON_ATCODER.includes(name) ? "AtCoder has it too, so" : "If the judge has it,";
  return `Install it with \`${command}\`. ${judge} \`bundle --external ${name}\` leaves it out`;
}

/** Packages that AtCoder installs. */
const ON_ATCODER = ["ac-library-js", "mathjs", "tstl"];
