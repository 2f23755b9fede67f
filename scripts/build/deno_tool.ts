import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { capture, type Captured } from "../cli/capture.ts";

/** Runs a subcommand of Deno beside `file`, where it finds the configuration that governs it. */
export function denoBeside(
  file: string,
  [subcommand, ...args]: string[],
  signal?: AbortSignal,
): Promise<Captured> {
  // A solver may import from any host, as on its judge; and, if written for Node, "fs" unprefixed
  // and "./lib" for "./lib.ts".
  const env = { DENO_UNSTABLE_BARE_NODE_BUILTINS: "1", DENO_UNSTABLE_SLOPPY_IMPORTS: "1" };
  const all = [subcommand, "--quiet", "--allow-import", ...args];
  return capture(Deno.execPath(), all, { cwd: dirname(file), env, signal });
}

/** Runs a subcommand of Deno on `file`. Given as a path, a name with `#` or `%` would be misread. */
export function denoOn(file: string, args: string[], signal?: AbortSignal): Promise<Captured> {
  return denoBeside(file, [...args, pathToFileURL(file).href], signal);
}
