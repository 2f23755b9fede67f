import { isAbsolute } from "node:path";
import { isFile } from "../workspace/files.ts";
import { kitRoot, pathWithin } from "../workspace/roots.ts";

/** In `node_modules`, or under `npm/<registry>/<name>/<version>` in Deno's cache. */
const IN_PACKAGE = /[\\/](node_modules|npm[\\/].+[\\/]\d+\.\d+\.\d+[^\\/]*)[\\/]/;

let realKitRoot: string | undefined;

/** The path within the kit of one of the kit's own modules. */
export function pathInKit(path: string): string | undefined {
  if (!isAbsolute(path) || !isFile(path)) return;
  const inner = pathWithin(realKitRoot ??= Deno.realPathSync(kitRoot), Deno.realPathSync(path));
  return inner && /^(io\/|algorithms\/|scripts\/|mod\.ts$)/.test(inner) ? inner : undefined;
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
