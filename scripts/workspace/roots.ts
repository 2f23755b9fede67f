// Three folders that coincide in a checkout, and differ once `cpkit` is installed: where the kit
// is, where the user's solvers are, and where the user stands.

import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { ancestors, isFile, isFolder, readText } from "./files.ts";

/** The folder that holds the kit's `mod.ts`. It may be read-only. */
export const kitRoot: string = resolve(import.meta.dirname!, "../..");

/** The names under which Deno looks for its configuration. */
export const CONFIG_NAMES = ["deno.json", "deno.jsonc"];

/** The file that holds a workspace's own settings. */
export const SETTINGS_NAME = "cpkit.json";

/** Where the user stands. `deno task` moves to the folder of `deno.json`, and leaves this behind. */
export function userFolder(): string {
  return Deno.env.get("INIT_CWD") ?? Deno.cwd();
}

/** The absolute form of a path that the user typed. */
export function userPath(path: string): string {
  return resolve(userFolder(), path);
}

/** `path` for a message: relative if it lies under where the user stands. */
export function shownPath(path: string): string {
  return pathWithin(userFolder(), path) || path;
}

/** A message of Deno's, with the URL of each place in a file shown as `shownPath` shows it. */
export function withShortPaths(message: string): string {
  return message.replace(/file:\/\/\/.{1,1000}?(?=:\d+:\d+)/g, (url) => {
    try {
      // In a trace, Deno has already decoded the URL.
      return shownPath(fileURLToPath(url.replace(/%(?![\da-f]{2})|[#?]/gi, encodeURIComponent)));
    } catch {
      return url;
    }
  });
}

/** `path` relative to `folder` and with forward slashes, or undefined if it lies outside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const steps = relative(folder, path);
  const parts = steps.split(sep);
  return parts[0] === ".." || isAbsolute(steps) ? undefined : parts.join("/");
}

/**
 * The nearest workspace at or above `start`: a folder with a `cpkit.json`, or whose `deno.json`
 * maps "cpkit" or has `solvers/` beside it, as the checkout's does.
 */
export function findWorkspace(start: string = Deno.cwd()): string | undefined {
  return ancestors(start).find((folder) =>
    isFile(join(folder, SETTINGS_NAME)) || mapsKit(folder) ||
    (configIn(folder) !== undefined && isFolder(join(folder, "solvers")))
  );
}

/** Whether the configuration in `folder` tells Deno where "cpkit" is. */
export function mapsKit(folder: string): boolean {
  const config = configIn(folder);
  return config !== undefined && /"cpkit"\s*:/.test(readText(config));
}

/** The path of Deno's configuration in `folder`, if it has one. */
export function configIn(folder: string): string | undefined {
  return CONFIG_NAMES.map((name) => join(folder, name)).find(isFile);
}

/** The folder that holds `solvers/`, `samples/` and `dist/`; with no workspace, the user's. */
export function workspaceRoot(): string {
  return findWorkspace() ?? userFolder();
}

/** The user's own folder for files that can be made again. */
export function cacheFolder(): string {
  const { env } = Deno;
  const home = env.get("HOME") ?? env.get("USERPROFILE") ?? workspaceRoot();
  const caches = env.get("XDG_CACHE_HOME") || env.get("LOCALAPPDATA") || join(home, ".cache");
  return resolve(env.get("CPKIT_CACHE") || join(caches, "cpkit"));
}
