import { Buffer } from "node:buffer";
import { basename, dirname, isAbsolute, join, parse, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  build,
  type BuildFailure,
  type BuildOptions,
  type BuildResult,
  type Message,
} from "esbuild";
import { isFile } from "../workspace/files.ts";
import { kitRoot, pathWithin, shownPath } from "../workspace/roots.ts";
import { CompileError } from "./compile_error.ts";
import { header } from "./header.ts";
import { importMeta } from "./import_meta.ts";
import { type CodeLine, forSubmission, linesOf, type Section, wrap } from "./layout.ts";
import { loadGraph, localFiles, withConfigs } from "./module_graph.ts";
import { type CachedPackage, locatePackages, packageHolding } from "./npm_packages.ts";
import type { Recipe } from "./recipe.ts";
import { denoResolver } from "./resolver.ts";
import type { SourceMap } from "./source_map.ts";
import { TARGETS } from "./targets.ts";

/** A program as one file. */
export interface Compiled {
  readonly code: string;
  readonly map: SourceMap;
  /** Every file that the result depends on. */
  readonly inputs: string[];
  /** The bytes that each module adds, by its label. */
  readonly sizes: [label: string, bytes: number][];
}

type Output = BuildResult<{ write: false; metafile: true }>;

/** Joins a program and all that it imports into one script, or throws a `CompileError`. */
export async function compile(recipe: Recipe): Promise<Compiled> {
  const { entry, driver, terse, submission, debug = !submission } = recipe;
  const graph = await loadGraph(entry);
  const packages = await locatePackages(entry, graph);
  // From the root, esbuild's name for a module is too long to be mistaken for the user's text.
  const { root } = parse(entry);
  const options: BuildOptions = {
    absWorkingDir: root,
    // Reached through a stub, the entry's exports are dropped where nothing uses them.
    stdin: { contents: stub(entry, driver), resolveDir: dirname(entry) },
    outfile: join(root, "Main.js"),
    bundle: true,
    write: false,
    metafile: true,
    sourcemap: "external",
    sourcesContent: false,
    platform: "node",
    target: TARGETS[submission?.target ?? "atcoder"].syntax,
    supported: { "top-level-await": true, hashbang: false },
    charset: "utf8",
    tsconfigRaw: {},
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
      denoResolver(graph, packages),
      importMeta(graph, driver ? undefined : entry, !submission),
    ],
  };
  const { output, awaits } = await buildEitherWay(options).catch((error: BuildFailure) => {
    if (!error.errors) throw error;
    const message = error.errors.slice(0, 5).map((fault) => describe(fault, root)).join("\n");
    throw new CompileError(message, withConfigs(localFiles(graph)));
  });

  const [mapFile, codeFile] = output.outputFiles;
  const locate = (input: string): string =>
    /^(remote|node):/.test(input) ? input.replace(/^remote:/, "") : resolve(root, input);
  const read = Object.entries(output.metafile.inputs);
  const sections = read.map(([input]) => ({ input, ...labelOf(locate(input), entry, packages) }));
  // A plain .js script may count on sloppy mode, which Node gives it.
  const strict = entry.endsWith("ts") ||
    read.some(([input, { format }]) => locate(input) === entry && format === "esm");
  const body = linesOf(codeFile.text, sections);
  const lines: CodeLine[] = submission
    ? [
      ...header(submission.name, submission.target).map((text) => ({ text })),
      ...wrap(forSubmission(body), { strict, awaits }),
    ]
    : wrap(body, { strict, awaits });
  const code = lines.map(({ text }) => `${text}\n`).join("");
  const map: SourceMap = JSON.parse(mapFile.text);
  const sources = map.sources.map((url) => locate(decodeURIComponent(url)));
  const files = read.map(([input]) => input).filter((input) => !/^(remote:|node:|<)/.test(input));
  return {
    code: submission ? code : code + inlineMap({ ...map, sources }),
    map: { ...map, sources, x_lines: lines.map(({ from }) => from ?? -1) },
    inputs: withConfigs([...localFiles(graph), ...files.map(locate)]),
    sizes: sizesOf(lines),
  };
}

function stub(entry: string, driver: string | undefined): string {
  const [path, main] = [entry, driver].map((text) => JSON.stringify(text));
  if (!driver) return `import ${path};`;
  return `import { drive } from ${main}; import * as module from ${path}; drive(module);`;
}

/** The comment by which Deno itself maps a trace. The wrapper's two lines map to nothing. */
function inlineMap(map: SourceMap): string {
  const sources = map.sources.map((source) =>
    isAbsolute(source) ? pathToFileURL(source).href : source
  );
  const json = JSON.stringify({ ...map, sources, mappings: `;${map.mappings}A` });
  return `//# sourceMappingURL=data:application/json;base64,${
    Buffer.from(json).toString("base64")
  }\n`;
}

function sizesOf(lines: readonly CodeLine[]): Compiled["sizes"] {
  return Array.from(Map.groupBy(lines, ({ section }) => section?.label ?? "(the wrapper)"))
    .map((
      [label, own],
    ) => [label, own.reduce((sum, { text }) => sum + Buffer.byteLength(text) + 1, 0)]);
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

function labelOf(
  source: string,
  entry: string,
  packages: readonly CachedPackage[],
): Pick<Section, "label" | "inKit"> {
  if (/^[a-z]{2,}:/.test(source)) return { label: source, inKit: false };
  const kitPath = isFile(source) &&
    pathWithin(Deno.realPathSync(kitRoot), Deno.realPathSync(source));
  if (kitPath && /^(io|algorithms)\//.test(kitPath)) {
    return { label: `cpkit/${kitPath}`, inKit: true };
  }
  const owner = packageHolding(packages, source);
  if (owner) return { label: `npm:${owner.id}/${pathWithin(owner.folder, source)}`, inKit: false };
  return { label: pathWithin(dirname(entry), source) ?? basename(source), inKit: false };
}

function describe({ text, location }: Message, root: string): string {
  if (!location) return text;
  const { file, line, column, lineText } = location;
  const place = `${shownPath(resolve(root, file))}:${line}:${column + 1}`;
  return `${place}: ${text}\n    ${lineText.trim().slice(0, 200)}`;
}
