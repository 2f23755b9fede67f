import { dirname } from "node:path";
import { capture, type Captured } from "../cli/capture.ts";

/** Runs a subcommand of Deno beside `file`, where it finds the configuration that governs it. */
export function denoBeside(file: string, args: string[]): Promise<Captured> {
  // Solvers written for Node import "fs" with no prefix.
  const env = { DENO_UNSTABLE_BARE_NODE_BUILTINS: "1" };
  return capture(Deno.execPath(), [args[0], "--quiet", "--allow-import", ...args.slice(1)], {
    cwd: dirname(file),
    env,
  });
}
