import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ancestors, isFile, readText } from "../workspace/files.ts";
import { CONFIG_NAMES } from "../workspace/roots.ts";
import { type Made, remembered } from "./cache.ts";
import { CompileError } from "./compile_error.ts";
import { denoBeside, denoOn } from "./deno_tool.ts";

/** A module, as `deno info --json` describes it. */
export interface Module {
  readonly specifier: string;
  readonly error?: string;
  readonly local?: string;
  readonly mediaType?: string;
  readonly npmPackage?: string;
  readonly dependencies?: readonly Dependency[];
}

interface Dependency {
  readonly specifier: string;
  readonly code?: { readonly specifier?: string; readonly error?: string };
  readonly type?: { readonly specifier?: string };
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

/** The comments and `import` statements with which a module begins. */
const HEAD = /^(?:[\s;]|\/\/.*|\/\*[^]*?\*\/|import\b[\w$\s,{}*]*(?:"[^"\n]*"|'[^'\n]*'))*/;

/** What may be part of an import, or of a comment that stands for one. */
const MAY_IMPORT =
  /\bimport\b(?!\.meta)|\brequire\b|\bfrom\s*["'/]|\b(with|assert)\s*\{|@(jsx|\w+-types)/;

/** The graphs that are being loaded. The build and the type check ask at the same time. */
const loading = new Map<string, Promise<ModuleGraph>>();

/** What `entry` imports. An edit that leaves its imports alone does not have Deno asked again. */
export function loadGraph(entry: string): Promise<ModuleGraph> {
  const imports = importsOf(entry), key = JSON.stringify(["graph", entry, imports]);
  const load = async (): Promise<Made<ModuleGraph>> => {
    const graph = await askDeno(entry), keeps = isSettled(graph) && importsOf(entry) === imports;
    const inputs = keeps ? withConfigs(localFiles(graph)) : undefined;
    return { value: graph, inputs: inputs?.filter((file) => file !== entry) };
  };
  if (!loading.has(key)) loading.set(key, remembered(key, load).finally(() => loading.delete(key)));
  return loading.get(key)!;
}

/** As much of the text of a module as decides which others it imports. */
function importsOf(path: string): string {
  const text = isFile(path) ? readText(path) : "", [head] = HEAD.exec(text)!;
  if (MAY_IMPORT.test(text.slice(head.length))) return text;
  return head.replace(/(?<=^import )\{[\w$\s,]*\}(?= from)/gm, "{}");
}

/** Whether only an edit of one of its files, or of a configuration, can change `graph`. */
function isSettled(graph: ModuleGraph): boolean {
  // Which file "./lib" means depends on what else lies beside it.
  const isExact = ({ specifier, code, type }: Dependency): boolean => {
    const url = (code ?? type)?.specifier;
    return !!url && (!/^[./]/.test(specifier) || basename(url) === encodeURI(basename(specifier)));
  };
  return isLocal(graph) &&
    graph.modules.every(({ specifier, dependencies = [] }) =>
      !specifier.includes("/node_modules/") && dependencies.every(isExact)
    );
}

/** Whether `graph` is whole, and holds nothing that was downloaded. */
export function isLocal({ modules }: ModuleGraph): boolean {
  return modules.every(({ specifier, error }) => !error && /^(file|node|data):/.test(specifier));
}

/** It downloads what is not yet in Deno's cache. */
async function askDeno(entry: string): Promise<ModuleGraph> {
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
  const folders = new Set([...new Set(files.map((file) => dirname(file)))].flatMap(ancestors));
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
