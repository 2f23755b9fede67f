import { isAbsolute, sep } from "node:path";
import { isFile } from "../workspace/files.ts";
import { kitRoot } from "../workspace/roots.ts";

/** In `node_modules`, or under `npm/<registry>/<name>/<version>` in Deno's cache. */
const IN_PACKAGE = /[\\/](node_modules|npm[\\/].+[\\/]\d+\.\d+\.\d+[^\\/]*)[\\/]/;

const realKitRoot = Deno.realPathSync(kitRoot);

/** The path within the kit of one of the kit's own modules. */
export function pathInKit(path: string): string | undefined {
  const within = (path: string): string | undefined => {
    if (!path.startsWith(realKitRoot + sep)) return;
    const inner = path.slice(realKitRoot.length + 1).replaceAll(sep, "/");
    return /^(io\/|algorithms\/|scripts\/|mod\.ts$)/.test(inner) ? inner : undefined;
  };
  if (!isAbsolute(path)) return;
  return within(path) ?? (isFile(path) ? within(Deno.realPathSync(path)) : undefined);
}

/** Whether `path` is a module of the library: the part of the kit that solvers import. */
export function isLibraryFile(path: string): boolean {
  return pathInKit(path)?.startsWith("scripts/") === false;
}

/** Whether `path` is the kit's `mod.ts`. */
export function isKitIndex(path: string): boolean {
  return path.endsWith("mod.ts") && pathInKit(path) === "mod.ts";
}

/** Whether the module at `path` is the user's own: not the kit's, a package's or a remote one. */
export function isUserFile(path: string): boolean {
  return isAbsolute(path) && !IN_PACKAGE.test(path) && !pathInKit(path);
}

/** Whether the file at `path` is TypeScript. */
export function isTyped(path: string): boolean {
  return /\.[cm]?tsx?$/.test(path);
}
