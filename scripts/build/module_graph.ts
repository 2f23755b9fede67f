import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ancestors, isFile, readText } from "../workspace/files.ts";
import { CONFIG_NAMES } from "../workspace/roots.ts";
import { CompileError } from "./compile_error.ts";
import { denoBeside, denoOn } from "./deno_tool.ts";

/** A module, as `deno info --json` describes it. */
export interface Module {
  readonly specifier: string;
  readonly error?: string;
  readonly local?: string;
  readonly mediaType?: string;
  readonly npmPackage?: string;
  readonly dependencies?: readonly {
    readonly specifier: string;
    readonly code?: { readonly specifier?: string; readonly error?: string };
    readonly type?: { readonly specifier?: string };
  }[];
}

/** An npm package, as `deno info --json` describes it. */
export interface NpmPackage {
  readonly name: string;
  readonly version: string;
  readonly dependencies: readonly string[];
  readonly registryUrl: string;
  readonly localPath?: string;
}

/** All that a program imports, as Deno resolves it. */
export interface ModuleGraph {
  readonly roots: readonly string[];
  readonly modules: readonly Module[];
  readonly redirects: Readonly<Record<string, string>>;
  readonly npmPackages?: Readonly<Record<string, NpmPackage>>;
}

/** Asks Deno what `entry` imports. It downloads what is not yet in its cache. */
export async function loadGraph(entry: string): Promise<ModuleGraph> {
  const { success, stdout, stderr } = await denoOn(entry, ["info", "--json"]);
  if (!success) throw new CompileError(stderr.trim(), withConfigs([entry]));
  return JSON.parse(stdout);
}

/** Asks Deno what `specifier` alone would import, from a file beside `importer`. */
export async function probe(specifier: string, importer: string): Promise<ModuleGraph | undefined> {
  const source = encodeURIComponent(`import ${JSON.stringify(specifier)};`);
  const args = ["info", "--json", `data:application/javascript,${source}`];
  const { success, stdout } = await denoBeside(importer, args);
  return success ? JSON.parse(stdout) : undefined;
}

/** The module that `url` leads to. */
export function moduleAt(graph: ModuleGraph, url: string): Module {
  const next = graph.redirects[url];
  if (next) return moduleAt(graph, next);
  return graph.modules.find(({ specifier }) => specifier === url) ?? { specifier: url };
}

/** The paths of the graph's local modules, those that are missing included. */
export function localFiles({ modules }: ModuleGraph): string[] {
  const local = modules.filter(({ specifier }) => specifier.startsWith("file:"));
  return local.map(({ specifier }) => fileURLToPath(specifier));
}

/** `files`, and every file that would change how their imports resolve, if it were there. */
export function withConfigs(files: readonly string[]): string[] {
  const folders = new Set(files.flatMap((file) => ancestors(dirname(file))));
  const inEach = (names: string[]): string[] =>
    [...folders].flatMap((folder) => names.map((name) => join(folder, name)));
  const configs = inEach([...CONFIG_NAMES, "tsconfig.json"]);
  const named = configs.filter(isFile).flatMap((config) => {
    const settings = readText(config).matchAll(
      /"(?:importMap|lock|path|extends)"\s*:\s*"([^"]+)"/g,
    );
    return Array.from(settings, ([, path]) => join(dirname(config), path));
  });
  return [...new Set([...files, ...configs, ...named, ...inEach(["package.json", "deno.lock"])])];
}
