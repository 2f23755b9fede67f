import assert from "node:assert/strict";
import { dirname, join, relative } from "node:path";

const root = join(import.meta.dirname!, "..");

// A folder may import only from folders on earlier lines.
const LAYERS = [
  "io algorithms/internal",
  "algorithms/numbers",
  "algorithms/modular",
  "algorithms/polynomials algorithms/linear_algebra",
  "algorithms/sequences",
  "algorithms/collections",
  "algorithms/ranges",
  "algorithms/graph",
  "algorithms/paths",
  "algorithms/grid algorithms/trees algorithms/flow",
  "algorithms/strings algorithms/geometry algorithms/random",
  "algorithms/heuristics",
  ".",
  "solvers",
  "scripts/cli",
  "scripts/workspace",
  "scripts/build scripts/statement",
  "scripts/judging",
  "scripts/report",
  "scripts/workers",
  "scripts/stress scripts/score scripts/problems scripts/explain scripts/doc",
  "scripts/submission scripts/install",
  "scripts",
].map((line) => line.split(" "));

/** The folder that `file` is ranked by. */
function folderOf(file: string) {
  const [top, next, ...rest] = file.split("/");
  if (!next) return ".";
  return rest.length && ["algorithms", "scripts"].includes(top) ? `${top}/${next}` : top;
}

const rankOf = (file: string) => LAYERS.findIndex((line) => line.includes(folderOf(file)));
const inSubmissions = (file: string) => /^(io\/|algorithms\/|mod\.ts)/.test(file);

function sourcesIn(folder: string): string[] {
  return Array.from(Deno.readDirSync(join(root, folder))).flatMap(({ name, isDirectory }) =>
    isDirectory ? sourcesIn(`${folder}/${name}`) : name.endsWith(".ts") ? `${folder}/${name}` : []
  );
}

/** What each source file imports, types and dynamic imports included, as Deno reads it. */
function importGraph() {
  const files = ["mod.ts", ...["io", "algorithms", "solvers", "scripts"].flatMap(sourcesIn)];
  const all = files.map((file) => `import "${new URL(`../${file}`, import.meta.url)}";`).join("");
  const entry = Deno.makeTempFileSync({ suffix: ".ts" });
  Deno.writeTextFileSync(entry, all);
  const args = ["info", "--json", "--config", join(root, "deno.json"), entry];
  const { stdout } = new Deno.Command(Deno.execPath(), { args }).outputSync();
  Deno.removeSync(entry);
  const modules: { local?: string; dependencies?: { specifier: string }[] }[] =
    JSON.parse(new TextDecoder().decode(stdout)).modules;
  return new Map(files.map((file) => {
    const { dependencies = [] } = modules.find(({ local }) => local === join(root, file))!;
    const named = dependencies.map(({ specifier }) => specifier);
    return [file, {
      // Where there is no Deno, io/host.ts requires these two.
      packages: named.filter((name) => !/^(\.|fs$|util$)/.test(name)),
      files: named.filter((name) => name.startsWith("."))
        .map((name) => relative(root, join(root, dirname(file), name))),
    }];
  }));
}

Deno.test("imports run one way", () => {
  const graph = importGraph(), faults: string[] = [];
  for (const [file, { files, packages }] of graph) {
    if (rankOf(file) < 0) faults.push(`${file} is in no layer`);
    if (inSubmissions(file)) faults.push(...packages.map((name) => `${file} imports ${name}`));
    for (const used of files) {
      const allowed = folderOf(used) === folderOf(file) || rankOf(used) < rankOf(file);
      const apart = file.startsWith("algorithms/") && used.startsWith("io/");
      if (!allowed || apart) faults.push(`${file} imports ${used}`);
    }
  }
  const done = new Set<string>();
  const visit = (file: string, path: string[]) => {
    if (path.includes(file)) faults.push(`a ring: ${path.slice(path.indexOf(file)).join(", ")}`);
    else if (!done.has(file)) {
      for (const used of graph.get(file)?.files ?? []) visit(used, [...path, file]);
      done.add(file);
    }
  };
  for (const file of graph.keys()) visit(file, []);
  assert.deepEqual(faults, []);
});
