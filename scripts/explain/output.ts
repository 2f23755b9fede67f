import { UserError } from "../cli/user_error.ts";
import { destinationOf, type Product } from "../workspace/destination.ts";
import { isFile, statIfAny, writeAtomically } from "../workspace/files.ts";
import { userPath } from "../workspace/roots.ts";

/** How each format begins: text, JSON, DOT and HTML. */
const OPENINGS = [
  /^(A shortest path from S to G|No path leads from S to G|The best route|The map)\r?\n[^]*^Answer: /m,
  /^\{\s+"answer": -?\d+,\s+"(steps|nodes)": /,
  /^digraph maze \{\s+graph \[layout=nop/,
  /^<!DOCTYPE html>[^]{0,1000}<title>cpkit explain/,
];

const EXPLANATION: Product = {
  name: "an earlier explanation",
  matches: (text) => OPENINGS.some((opening) => opening.exec(text)?.index === 0),
};

/** The file that `-o` names, or undefined for standard output. It is never the user's own. */
export function outputFile(flag: string | undefined, input: string): string | undefined {
  if (flag === undefined || flag === "-") return undefined;
  const path = userPath(flag), info = statIfAny(path);
  if (info && !info.isFile && !info.isDirectory) return path;
  if (info && isFile(input) && Deno.realPathSync(path) === Deno.realPathSync(input)) {
    throw new UserError(`Cannot write to ${flag}: it is the input file`);
  }
  return destinationOf(path, EXPLANATION);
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
