import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { UserError } from "../cli/user_error.ts";
import { defaultTemplate, TEMPLATE_NAME } from "../problems/template.ts";
import { isFile, readText, writeAtomically } from "../workspace/files.ts";
import { CONFIG_NAMES, kitRoot, shownPath } from "../workspace/roots.ts";
import { SUBCOMMANDS } from "./subcommands.ts";

/** Makes `folder` a workspace. Of the files there, only the "cpkit" in `deno.json` can change. */
export function initWorkspace(folder: string): void {
  if (folder === kitRoot) {
    throw new UserError("Cannot init the kit's own folder, which is a workspace: name another");
  }
  mapKit(folder);
  const files = {
    [TEMPLATE_NAME]: defaultTemplate(),
    ".gitignore": "dist/\n",
    ".vscode/settings.json": json({ "deno.enable": true }),
  };
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name), kept = isFile(path);
    if (!kept) writeAtomically(path, text);
    console.log(`${kept ? "Kept" : "Wrote"} ${shownPath(path)}`);
  }
  for (const name of ["solvers", "samples"]) {
    Deno.mkdirSync(join(folder, name), { recursive: true });
  }
}

function mapKit(folder: string): void {
  const mod = pathToFileURL(join(kitRoot, "mod.ts")).href;
  const existing = CONFIG_NAMES.map((name) => join(folder, name)).find(isFile);
  const path = existing ?? join(folder, CONFIG_NAMES[0]), shown = shownPath(path);
  if (!existing) {
    const names = SUBCOMMANDS.filter((name) => name !== "init");
    const tasks = Object.fromEntries(names.map((name) => [name, `cpkit ${name}`]));
    writeAtomically(path, json({ imports: { cpkit: mod }, tasks, exclude: ["dist"] }));
    return console.log(`Wrote ${shown}`);
  }
  const source = readText(path);
  if (source.includes(`"${mod}"`)) return console.log(`Kept ${shown}`);
  const config = editable(source);
  if (!config) {
    throw new UserError(
      `Cannot edit ${shown}: it is not plain JSON, or has an importMap. ` +
        `Add "cpkit": "${mod}" to its "imports", then run init again`,
    );
  }
  writeAtomically(path, json({ ...config, imports: { ...config.imports, cpkit: mod } }));
  const before = config.imports?.cpkit;
  console.log(`Pointed "cpkit" in ${shown} at ${mod}${before ? `, in place of ${before}` : ""}`);
}

// Rewriting would lose comments, and "imports" would switch off a separate import map.
function editable(source: string): { imports?: Record<string, string> } | undefined {
  try {
    const config = JSON.parse(source);
    if (config.constructor === Object && !config.importMap) return config;
  } catch {
    return;
  }
}

function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
