import { withShortPaths } from "../workspace/roots.ts";
import { CompileError } from "./compile_error.ts";
import { denoOn } from "./deno_tool.ts";

/** `require`, `process` and the like have no types here, but a bundle has them on every judge. */
const NODE_GLOBALS = /^[^\n]*Cannot find name '(require|module|process|Buffer)'/;

/** Each complaint of `deno check` about `entry`. */
export async function diagnose(entry: string, flags: string[] = []): Promise<string[]> {
  const { success, stderr } = await denoOn(entry, ["check", ...flags]);
  if (success) return [];
  const report = withShortPaths(stderr).replace(
    /\n(Found \d+ errors|error: Type checking failed)[^]*/,
    "",
  );
  return report.split(/^(?=(?:error: )?TS\d+ )/m).map((text) => text.trim());
}

/** Throws a `CompileError` if `entry` has a type error. */
export async function typeCheck(entry: string): Promise<void> {
  const faults = (await diagnose(entry)).filter((text) => !NODE_GLOBALS.test(text));
  if (faults.length) {
    throw new CompileError(faults.slice(0, 10).join("\n\n"));
  }
}
