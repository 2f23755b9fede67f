import { join } from "node:path";
import { statIfAny, writeAtomically } from "../workspace/files.ts";
import { cacheFolder } from "../workspace/roots.ts";

const DAY = 24 * 60 * 60 * 1000;

/** The folder of builds, and of the files that go with them. */
export function buildsFolder(): string {
  return join(cacheFolder(), "builds");
}

/** The path of the file in the cache that stands for `key`. */
export async function cacheFile(key: unknown, extension: string): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(key)));
  return join(buildsFolder(), `${new BigUint64Array(hash, 0, 2).join("-")}.${extension}`);
}

/** Writes `text` to the cache, and gives its path, which is the same for the same text. */
export async function cacheText(text: string, extension: string): Promise<string> {
  const path = await cacheFile(text, extension);
  if (!isFresh(path)) writeAtomically(path, text);
  return path;
}

/** Whether a file of the cache may be used. It retires a day before `sweep` would take it away. */
export function isFresh(path: string): boolean {
  return ageOf(path) < 6 * DAY;
}

/** Removes what is over a week old. */
export function sweep(): void {
  for (const { name } of Deno.readDirSync(buildsFolder())) {
    const path = join(buildsFolder(), name);
    try {
      if (ageOf(path) > 7 * DAY) Deno.removeSync(path, { recursive: true });
    } catch (error) {
      // Another command may be sweeping too.
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    }
  }
}

function ageOf(path: string): number {
  return Date.now() - (statIfAny(path)?.mtime?.getTime() ?? 0);
}
