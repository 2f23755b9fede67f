import { basename, dirname, parse, resolve } from "node:path";
import {
  build,
  type BuildFailure,
  type BuildOptions,
  type BuildResult,
  type Message,
} from "esbuild";
import { pathWithin, shownPath } from "../workspace/roots.ts";
import { CompileError, MissingPackage } from "./compile_error.ts";
import { excerptPlugin } from "./kit_excerpt.ts";
import { localFiles, withConfigs } from "./module_graph.ts";
import { type CachedPackage, installAdvice, packageHolding, packageName } from "./npm_packages.ts";
import { NO_SOURCE, type SourceMap } from "./origins.ts";
import { isLibraryFile, isTyped, pathInKit } from "./ownership.ts";
import { PRIVATE_MEMBERS } from "./private_methods.ts";
import type { Recipe } from "./recipe.ts";
import { Resolver } from "./resolver.ts";
import { decodeMap } from "./source_map.ts";
import type { Section } from "./syntax.ts";
import { targetOf } from "./targets.ts";
import { type UserModule, userModules } from "./user_modules.ts";

/** A program and all that it imports, as esbuild joins them. */
export interface Program {
  readonly code: string;
  readonly map: SourceMap;
  readonly sections: readonly Section[];
  /** Whether it awaits at its top level. */
  readonly awaits: boolean;
  /** The user's files that Node would run in sloppy mode, and with them any CommonJS package. */
  readonly sloppy: readonly string[];
  /** The imports that were left to the judge. */
  readonly external: readonly string[];
  /** Every file that it depends on. */
  readonly inputs: string[];
  /** What a submission calls one of the map's sources. */
  labelOf(source: string): string;
}

type Output = BuildResult<{ write: false; metafile: true }>;

/** What esbuild calls a module that is not a file. */
const VIRTUAL = /^(remote:|node:|judge-\w+:|<)/;

/** Joins the modules of `recipe`, or throws a `CompileError`. */
export async function join(recipe: Recipe): Promise<Program> {
  const { entry, driver, terse, submission, debug = !submission } = recipe;
  const target = targetOf(recipe), resolver = await Resolver.of(entry, recipe.external);
  const loaded = new Map<string, UserModule>();
  const inputs = (read: readonly string[] = []): string[] => {
    // Of the library only what esbuild has read counts, and the indexes that led it there.
    const known = resolver.graphs.flatMap(localFiles)
      .filter((file) => file.endsWith("mod.ts") || !isLibraryFile(file));
    return withConfigs([...known, ...loaded.keys(), ...read]);
  };
  // From the root, esbuild's name for a module is too long to be mistaken for the user's text.
  const { root } = parse(entry);
  const options: BuildOptions = {
    absWorkingDir: root,
    // Reached through a stub, the entry's exports are dropped where nothing uses them.
    stdin: { contents: stub(entry, driver), resolveDir: dirname(entry) },
    outfile: resolve(root, "Main.js"),
    bundle: true,
    write: false,
    metafile: true,
    sourcemap: "external",
    sourcesContent: false,
    legalComments: "inline",
    platform: "node",
    target: target.syntax,
    supported: {
      "top-level-await": true,
      hashbang: false,
      ...target.lacksPrivateMethods && PRIVATE_MEMBERS,
    },
    charset: "utf8",
    define: {
      "import.meta.main": "false",
      "globalThis.CPKIT_BUNDLE": String(!debug),
      "globalThis.CPKIT_TRACE": String(debug && !terse),
    },
    logLevel: "silent",
    logOverride: {
      "unsupported-regexp": "error",
      ...submission && { "empty-import-meta": "error" },
    },
    plugins: [
      resolver.plugin(target.runtime === "deno"),
      userModules(recipe, loaded),
      excerptPlugin(resolver.graphs),
    ],
  };
  const { output, awaits } = await buildEitherWay(options).catch((error: BuildFailure) => {
    throw error.errors ? compileError(error.errors, root, inputs) : error;
  });

  const [mapFile, codeFile] = output.outputFiles;
  const locate = (input: string): string =>
    input.startsWith("remote:")
      ? input.slice(7)
      : VIRTUAL.test(input)
      ? input
      : resolve(root, input);
  const label = (source: string): string => labelOf(source, entry, resolver.packages);
  const read = Object.entries(output.metafile.inputs);
  const scripts = read.filter(([, { format }]) => format !== "esm").map(([input]) => locate(input));
  const sloppy = scripts.filter((path) => isSloppy(path, loaded.get(path)));
  const packaged = read.filter(([, { format }]) => format === "cjs").map(([input]) => locate(input))
    .filter((path) => !loaded.has(path));
  return {
    code: codeFile.text,
    map: decodeMap(
      mapFile.text,
      (source) => source.endsWith("<stdin>") ? NO_SOURCE : locate(source),
    ),
    sections: read.map(([input]) => {
      const source = locate(input);
      return { input, source, label: label(source), inKit: !!pathInKit(source) };
    }),
    awaits,
    sloppy: sloppy.length ? [...sloppy, ...packaged] : [],
    external: [...resolver.external].sort(),
    inputs: inputs(read.flatMap(([input]) => VIRTUAL.test(input) ? [] : locate(input))),
    labelOf: label,
  };
}

function stub(entry: string, driver: string | undefined): string {
  const [path, main] = [entry, driver].map((text) => JSON.stringify(text));
  if (!driver) return `import ${path};`;
  return `import { drive } from ${main}; import * as module from ${path}; drive(module);`;
}

// CommonJS leaves `require` as it is written, but has no top-level await.
async function buildEitherWay(options: BuildOptions): Promise<{ output: Output; awaits: boolean }> {
  try {
    return { output: await build({ ...options, format: "cjs" }) as Output, awaits: false };
  } catch (error) {
    const { errors = [] } = error as BuildFailure;
    if (!errors.some(({ text }) => text.startsWith("Top-level await"))) throw error;
    // Inside a function, as in CommonJS, there is no `import.meta`.
    const supported = { ...options.supported, "import-meta": false };
    return {
      output: await build({ ...options, supported, format: "esm" }) as Output,
      awaits: true,
    };
  }
}

function isSloppy(path: string, module: UserModule | undefined): boolean {
  if (!module || isTyped(path) || path.endsWith(".mjs")) return false;
  return !/^(\/\/.*\n|\/\*[^]*?\*\/\n)*"use strict";/.test(module.code);
}

function labelOf(source: string, entry: string, packages: readonly CachedPackage[]): string {
  if (/^[a-z-]{2,}:/.test(source)) return source;
  const kitPath = pathInKit(source);
  if (kitPath) return `cpkit/${kitPath}`;
  const owner = packageHolding(packages, source);
  if (owner) return `npm:${owner.id}/${pathWithin(owner.folder, source)}`;
  const installed = /.*\/node_modules\/(.*)/.exec(source.replaceAll("\\", "/"))?.[1];
  return installed ? `npm:${installed}` : pathWithin(dirname(entry), source) ?? basename(source);
}

function compileError(
  errors: readonly Message[],
  root: string,
  inputs: (more: readonly string[]) => string[],
): CompileError {
  const faults = errors.map(({ text, location }) => {
    if (!location) return { message: text };
    const { line, column, lineText } = location, file = resolve(root, location.file);
    const bare = /^Could not resolve "(?:npm:)?((?:@[\w.-]+\/)?\w[^":]*)"/.exec(text)?.[1];
    const missing = bare && packageName(bare).replace(/(?<=.)@.*/, "");
    const advice = missing ? `. ${installAdvice(missing, file)}` : "";
    const place = `${shownPath(file)}:${line}:${column + 1}`;
    const message = `${place}: ${text}${advice}\n    ${lineText.trim().slice(0, 200)}`;
    return { message, file, missing };
  });
  const Fault = faults.every(({ missing }) => missing) ? MissingPackage : CompileError;
  const message = faults.slice(0, 5).map(({ message }) => message).join("\n");
  return new Fault(message, inputs(faults.flatMap(({ file }) => file ?? [])));
}
