import { join } from "node:path";
import { UserError } from "../cli/user_error.ts";
import { defaultTemplate, TEMPLATE_NAME } from "../problems/template.ts";
import { isFile, readText, writeAtomically } from "../workspace/files.ts";
import { KIT_LINK, writeLink } from "../workspace/kit_link.ts";
import { CONFIG_NAMES, configIn, kitRoot, SETTINGS_NAME, shownPath } from "../workspace/roots.ts";
import { writeSettings } from "../workspace/settings.ts";
import { kitRemote } from "./remote.ts";
import { SUBCOMMANDS } from "./subcommands.ts";

/** Makes `folder` a workspace. Of the files there, only the "cpkit" in `deno.json` can change. */
export async function initWorkspace(folder: string): Promise<void> {
  if (folder === kitRoot) {
    throw new UserError("Cannot init the kit's own folder, which is a workspace: name another");
  }
  writeLink(folder);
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
  await startSettings(folder);
  for (const name of ["solvers", "samples"]) {
    Deno.mkdirSync(join(folder, name), { recursive: true });
  }
}

async function startSettings(folder: string): Promise<void> {
  const path = join(folder, SETTINGS_NAME);
  if (isFile(path)) return console.log(`Kept ${shownPath(path)}`);
  const kitUrl = await kitRemote();
  writeSettings(folder, { kitUrl, target: "atcoder", layout: "{name}" });
  const advice = kitUrl
    ? `Bundles will give the kit's git remote, ${kitUrl}. If that is not public, change "kitUrl"`
    : 'Set "kitUrl" there to where the kit is published';
  console.log("%s", `Wrote ${shownPath(path)}. ${advice}`);
}

function mapKit(folder: string): void {
  const existing = configIn(folder), path = existing ?? join(folder, CONFIG_NAMES[0]);
  const shown = shownPath(path), entry = `"cpkit": "${KIT_LINK}"`;
  if (!existing) {
    const names = SUBCOMMANDS.filter((name) => !["init", "completions"].includes(name));
    const tasks = Object.fromEntries(names.map((name) => [name, `cpkit ${name}`]));
    writeAtomically(path, json({ imports: { cpkit: KIT_LINK }, tasks, exclude: ["dist"] }));
    return console.log(`Wrote ${shown}`);
  }
  const source = readText(path);
  if (source.includes(`"${KIT_LINK}"`)) return console.log(`Kept ${shown}`);
  const [old, before] = /"cpkit"\s*:\s*"([^"]*mod\.ts)"/.exec(source) ?? [];
  const edited = old ? source.replace(old, entry) : withImport(source);
  if (!edited) {
    throw new UserError(
      `Cannot edit ${shown}: it is not plain JSON, or has an importMap. ` +
        `Add ${entry} to its "imports", then run init again`,
    );
  }
  writeAtomically(path, edited);
  const instead = before ? `, in place of ${before}` : "";
  console.log("%s", `Pointed "cpkit" in ${shown} at ${KIT_LINK}${instead}`);
}

// Rewriting would lose comments, and "imports" would switch off a separate import map.
function withImport(source: string): string | undefined {
  try {
    const config = JSON.parse(source);
    if (config.constructor !== Object || config.importMap) return;
    return json({ ...config, imports: { ...config.imports, cpkit: KIT_LINK } });
  } catch {
    return;
  }
}

function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
