import { basename, dirname, join } from "node:path";
import { decoderFor } from "./encoding.ts";

/** What `stat` finds at `path`, by default following links, or undefined if nothing is there. */
export function statIfAny(
  path: string,
  stat: typeof Deno.statSync = Deno.statSync,
): Deno.FileInfo | undefined {
  try {
    return stat(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) return;
    throw error;
  }
}

/** Whether `path` is a file, or a link to one. */
export function isFile(path: string): boolean {
  return statIfAny(path)?.isFile ?? false;
}

/** Whether `path` is a folder, or a link to one. */
export function isFolder(path: string): boolean {
  return statIfAny(path)?.isDirectory ?? false;
}

/** Whether the file at `path` may be run. Windows does not say. */
export function isExecutable(path: string): boolean {
  return Deno.build.os === "windows" || Boolean(Deno.statSync(path).mode! & 0o111);
}

/** The text of a file: UTF-8, or what its byte-order mark says. */
export function readText(path: string): string {
  const bytes = Deno.readFileSync(path);
  return decoderFor(bytes).decode(bytes);
}

/** Writes a file and its folders. No reader, and no interruption, finds it half written. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  Deno.mkdirSync(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${basename(path)}.${crypto.randomUUID().slice(0, 8)}`);
  try {
    if (typeof content === "string") Deno.writeTextFileSync(draft, content);
    else Deno.writeFileSync(draft, content);
    Deno.renameSync(draft, path);
  } finally {
    if (isFile(draft)) Deno.removeSync(draft);
  }
}

/** `folder` and every folder above it, nearest first. */
export function ancestors(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestors(parent)];
}

/** The names in `folder` that are not hidden, in natural order. */
export function namesIn(folder: string): string[] {
  const names = Array.from(Deno.readDirSync(folder), ({ name }) => name);
  return names.filter((name) => !name.startsWith(".")).sort(naturalOrder);
}

/** Orders names so that `sample-2` comes before `sample-10`. */
function naturalOrder(a: string, b: string): number {
  // Padding the numbers spares the start-up cost of `Intl.Collator`.
  const [x, y] = [a, b].map((name) => name.replace(/\d+/g, (digits) => digits.padStart(20, "0")));
  return x < y ? -1 : x > y ? 1 : a < b ? -1 : a > b ? 1 : 0;
}
