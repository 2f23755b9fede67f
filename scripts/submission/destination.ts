import { dirname, resolve } from "node:path";
import { UserError } from "../cli/user_error.ts";
import { readText, statIfAny } from "../workspace/files.ts";
import { shownPath } from "../workspace/roots.ts";
import { isBundle } from "../build/header.ts";

/** No judge takes a source this large, so no file this large is a bundle. */
const LARGEST = 2 ** 24;

/**
 * Makes way for a bundle at `path`, and gives the path to write to. An older bundle there is removed
 * at once, so that no failure or interruption leaves it looking current. Anything else is the
 * user's, and is refused.
 */
export function clearDestination(path: string, solver: string): string {
  const refuse = (cause: string): never => {
    throw new UserError(`Cannot write ${shownPath(path)}: ${cause}. Choose another file with -o`);
  };
  const info = statIfAny(path);
  if (!info) return statIfAny(path, Deno.lstatSync) ? writeThrough(path) : path;
  if (!info.isFile) refuse("it is not a regular file");
  const real = Deno.realPathSync(path);
  if (real === Deno.realPathSync(solver)) refuse("it is the solver itself");
  if (!info.size) return real;
  if (info.size > LARGEST || !isBundle(readText(real))) refuse("it exists, and is not a bundle");
  Deno.removeSync(real);
  return real;
}

/** Where a link leads when its file is gone, as it is after a failed bundle. */
function writeThrough(link: string): string {
  return resolve(dirname(link), Deno.readLinkSync(link));
}
