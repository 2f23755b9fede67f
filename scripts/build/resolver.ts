import { isBuiltin } from "node:module";
import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import type { Loader, OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from "esbuild";
import { isFile, readText } from "../workspace/files.ts";
import { loadGraph, type Module, moduleAt, type ModuleGraph, probe } from "./module_graph.ts";
import {
  type CachedPackage,
  locatePackages,
  NESTED,
  packageHolding,
  packageName,
  resolveInPackage,
} from "./npm_packages.ts";
import { isLibraryFile, isUserFile } from "./ownership.ts";

const LOADERS: Readonly<Record<string, Loader>> = {
  TypeScript: "ts",
  Mts: "ts",
  Cts: "ts",
  TSX: "tsx",
  JSX: "jsx",
  Json: "json",
};

/**
 * Finds what each import means. Deno is asked first. What it cannot find, or does not look at, such
 * as a `require` or a path in tsconfig.json, is looked for as Node and tsc would.
 */
export class Resolver {
  /** What Deno found: from the entry, then from each import that it was asked about alone. */
  readonly graphs: ModuleGraph[] = [];
  readonly packages: CachedPackage[] = [];
  /** The imports that were left to the judge. */
  readonly external = new Set<string>();
  readonly #modules = new Map<string, { module: Module; graph: ModuleGraph }>();

  private constructor(
    private readonly entry: string,
    private readonly supplied: readonly string[],
  ) {}

  /** A resolver for the program at `entry`, whose judge has the packages named in `supplied`. */
  static async of(entry: string, supplied: readonly string[] = []): Promise<Resolver> {
    const resolver = new Resolver(entry, supplied);
    await resolver.#add(await loadGraph(entry));
    return resolver;
  }

  /** The plugin for a build. With `asModule`, the wrapper's `require` gives a package's namespace. */
  plugin(asModule: boolean): Plugin {
    const setup = (build: PluginBuild): void => {
      for (
        const options of [{ filter: this.#doubtful() }, { filter: /^[./]/, namespace: "remote" }]
      ) {
        build.onResolve(options, (args) => this.#resolve(build, args, asModule));
      }
      build.onLoad({ filter: /./, namespace: "remote" }, ({ path }) => {
        const { local, mediaType = "" } = this.#modules.get(path)!.module;
        return { contents: readText(local!), loader: LOADERS[mediaType] ?? "js" };
      });
      // An `import` statement cannot stand inside the function that wraps a bundle.
      const shims = {
        "node": (found: string) => found,
        "judge-import": (found: string) => `{ ...${found}, __esModule: true }`,
        "judge-require": (found: string) => `${found}.default ?? ${found}`,
      };
      for (const [namespace, exports] of Object.entries(shims)) {
        build.onLoad({ filter: /./, namespace }, ({ path }) => ({
          contents: `module.exports = ${exports(`require(${JSON.stringify(path)})`)};`,
        }));
      }
    };
    return { name: "resolver", setup };
  }

  /**
   * The imports that Deno may have its own view of. Any other is a path within the library, or one
   * that Deno never saw, and esbuild follows it far sooner than it could ask.
   */
  #doubtful(): RegExp {
    const paths = [...this.#modules].flatMap(([key, { module: { dependencies = [] } }]) =>
      isLibraryFile(key) ? [] : dependencies.map(({ specifier }) => specifier)
    );
    const exact = [this.entry, ...paths].map((path) => path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    return new RegExp(`^[^./]|^(${exact.join("|")})$`);
  }

  async #add(graph: ModuleGraph): Promise<void> {
    this.packages.push(...await locatePackages(this.entry, graph));
    this.graphs.push(graph);
    for (const module of graph.modules) this.#modules.set(keyOf(module), { module, graph });
  }

  async #resolve(
    build: PluginBuild,
    args: OnResolveArgs,
    asModule: boolean,
  ): Promise<OnResolveResult | undefined> {
    const { path, importer, namespace, resolveDir, kind, pluginData } = args;
    if (pluginData === NESTED) return;
    if (path === this.entry) return { path };
    if (!["file", "remote", ""].includes(namespace)) return { path, external: true };
    const isRequire = kind === "require-call";
    const left = (path: string): OnResolveResult =>
      isRequire ? { path, external: true } : { path, namespace: "node" };

    const bare = path.replace(/^npm:\/?(@?[^@]+)(@[^/]*)?/, "$1");
    if (this.supplied.includes(packageName(bare))) {
      this.external.add(bare);
      if (!asModule) return left(bare);
      return { path: bare, namespace: isRequire ? "judge-require" : "judge-import" };
    }
    const known = this.#imported(importer, path);
    // Node 15.8 lacks the prefix.
    if (isBuiltin(known?.specifier ?? path)) {
      return left((known?.specifier ?? path).replace(/^node:/, ""));
    }
    const found = known && this.#locate(build, known, kind) ||
      this.#inDependency(build, importer, path, kind);
    if (found) return found;

    const own = await build.resolve(path, { kind, importer, resolveDir, pluginData: NESTED });
    if (!own.errors.length) {
      return { path: own.path, sideEffects: own.sideEffects, external: own.external };
    }
    if (known?.error && /^\w{2,}:/.test(path)) return { errors: [{ text: known.error }] };
    if (!isUserFile(importer) || path.startsWith(".") || isAbsolute(path)) return;
    const graph = await probe(path, importer);
    if (graph) await this.#add(graph);
    const probed = graph && this.#imported(graph.roots[0], path);
    return probed && this.#locate(build, probed, kind);
  }

  /** The module that Deno finds for `path` in `importer`. */
  #imported(importer: string, path: string): Module | undefined {
    const { module, graph } = this.#modules.get(importer) ?? {};
    const url = module?.dependencies?.find(({ specifier }) => specifier === path)?.code?.specifier;
    return url ? moduleAt(graph!, url) : undefined;
  }

  #locate(
    build: PluginBuild,
    module: Module,
    kind: OnResolveArgs["kind"],
  ): OnResolveResult | Promise<OnResolveResult> | undefined {
    const { specifier, npmPackage, error } = module, path = keyOf(module);
    if (specifier.startsWith("file:")) {
      if (!isFile(path)) return;
      // esbuild follows links within the library, and must not take one module for two.
      return { path: isLibraryFile(path) ? Deno.realPathSync(path) : path };
    }
    if (error) return;
    const found = this.packages.find(({ id }) => id === npmPackage);
    if (!found) return specifier.startsWith("npm:") ? undefined : { path, namespace: "remote" };
    const subpath = specifier.slice(`npm:/${found.name}@${found.version}`.length);
    return resolveInPackage(build, found, subpath, kind);
  }

  /** What a package in Deno's cache imports from another. */
  #inDependency(
    build: PluginBuild,
    importer: string,
    path: string,
    kind: OnResolveArgs["kind"],
  ): Promise<OnResolveResult> | undefined {
    const needed = packageHolding(this.packages, importer)?.dependencies,
      wanted = packageName(path);
    const found = this.packages.find(({ id, name }) => name === wanted && needed?.includes(id));
    return found && resolveInPackage(build, found, path.slice(found.name.length), kind);
  }
}

/** What esbuild calls a module: its path if it is local, else its URL. */
function keyOf({ specifier }: Module): string {
  return specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier;
}
