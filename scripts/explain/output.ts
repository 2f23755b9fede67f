import { UserError } from "../cli/user_error.ts";
import { isFile, isFolder, statIfAny, writeAtomically } from "../workspace/files.ts";
import { userPath } from "../workspace/roots.ts";

/** The file that `-o` names, or undefined for standard output. It is never the file at `input`. */
export function outputFile(flag: string | undefined, input: string): string | undefined {
  if (flag === undefined || flag === "-") return undefined;
  const path = userPath(flag);
  if (isFolder(path)) throw new UserError(`Cannot write to ${flag}: it is a folder`);
  if (!isFile(path)) return path;
  const file = Deno.realPathSync(path);
  if (isFile(input) && file === Deno.realPathSync(input)) {
    throw new UserError(`Cannot write to ${flag}: it is the input file`);
  }
  return file;
}

/** Writes `text` to `file`, or to standard output. */
export async function writeOutput(file: string | undefined, text: string): Promise<void> {
  if (file) {
    // A device or a pipe must be written to, not replaced.
    const special = statIfAny(file)?.isFile === false;
    return special ? Deno.writeTextFile(file, text) : writeAtomically(file, text);
  }
  try {
    await new Blob([text]).stream().pipeTo(Deno.stdout.writable, { preventClose: true });
  } catch (error) {
    // A reader such as `head` may leave early.
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
}
