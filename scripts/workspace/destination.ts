import { dirname, resolve } from "node:path";
import { UserError } from "../cli/user_error.ts";
import { readText, statIfAny } from "./files.ts";
import { shownPath } from "./roots.ts";

/** What a command writes. */
export interface Product {
  /** Its name in a message: "a bundle". */
  readonly name: string;
  /** Whether `text` is one. */
  matches(text: string): boolean;
}

/** No command writes a file this large. */
const LARGEST = 2 ** 28;

/**
 * The file to write for `-o path`, with links followed. A command may replace an empty file, or one
 * that it made itself. Any other is the user's, and is refused.
 */
export function destinationOf(path: string, product: Product): string {
  const refuse = (cause: string): never => {
    throw new UserError(
      `Cannot write to ${shownPath(path)}: ${cause}. Choose another file with -o`,
    );
  };
  const info = statIfAny(path);
  if (!info) {
    // A link's file is gone after a failed bundle.
    return statIfAny(path, Deno.lstatSync) ? resolve(dirname(path), Deno.readLinkSync(path)) : path;
  }
  if (!info.isFile) refuse(info.isDirectory ? "it is a folder" : "it is not a regular file");
  if (info.size > LARGEST || (info.size && !product.matches(readText(path)))) {
    refuse(`it exists, and is not ${product.name}`);
  }
  return Deno.realPathSync(path);
}
