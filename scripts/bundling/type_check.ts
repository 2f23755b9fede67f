import { fileURLToPath } from "node:url";
import { shownPath } from "../workspace/roots.ts";
import { CompileError } from "./compile_error.ts";
import { denoBeside } from "./deno_tool.ts";

/** One complaint of the type checker. */
export interface Diagnostic {
  readonly code: number;
  readonly text: string;
}

/** `require`, `process` and the like have no types here, but a bundle has them on every judge. */
const NODE_GLOBALS = /^[^\n]*Cannot find name '(require|module|process|Buffer)'/;

/** What `deno check` says of `entry`. */
export async function diagnose(entry: string, flags: string[] = []): Promise<Diagnostic[]> {
  const { success, stderr } = await denoBeside(entry, ["check", ...flags, entry]);
  if (success) return [];
  const report = stderr.replace(/\n(Found \d+ errors|error: Type checking failed)[^]*/, "")
    .replace(/file:\/\/\S+(?=:\d+:\d+)/g, (url) => shownPath(fileURLToPath(url)));
  return report.split(/^(?=(?:error: )?TS\d+ )/m).map((text) => ({
    code: Number(/TS(\d+) /.exec(text)?.[1]),
    text: text.trim(),
  }));
}

/** Throws a `CompileError` if `entry` has a type error. */
export async function typeCheck(entry: string): Promise<void> {
  const faults = (await diagnose(entry)).filter(({ text }) => !NODE_GLOBALS.test(text));
  if (faults.length) {
    throw new CompileError(faults.slice(0, 10).map(({ text }) => text).join("\n\n"));
  }
}
