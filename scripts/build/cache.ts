import { join } from "node:path";
import { readText, statIfAny, writeAtomically } from "../workspace/files.ts";
import { cacheFolder, kitRoot } from "../workspace/roots.ts";
import { stampOf, touchedSince } from "../workspace/stamps.ts";

const FORMAT = "remembered 1";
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

/** A value, the files that it was made from, and those that were made with it. */
export interface Made<T> {
  readonly value: T;
  /** Undefined if they are not all known, so that the value cannot be kept. */
  readonly inputs: readonly string[] | undefined;
  readonly outputs?: readonly string[];
}

/** The value that `make` gives, which is kept under `key` until one of its files changes. */
export async function remembered<T>(key: unknown, make: () => Promise<Made<T>>): Promise<T> {
  const index = await cacheFile([FORMAT, key, kitRoot, Deno.version.deno], "json");
  if (isFresh(index)) {
    const { value, files, stamp } = JSON.parse(readText(index));
    if (stamp === stampOf(files)) return value;
  }
  const began = Date.now(), { value, inputs, outputs = [] } = await make();
  if (!inputs) return value;
  const files = [...outputs, ...inputs], stamp = stampOf(files);
  if (!touchedSince(began, inputs)) writeAtomically(index, JSON.stringify({ value, files, stamp }));
  return value;
}

/** Whether a file of the cache may be used. It retires a day before `sweep` would take it away. */
export function isFresh(path: string): boolean {
  return ageOf(path) < 6 * DAY;
}

/** Removes what is over a week old. It looks once a day, since a busy week leaves many files. */
export function sweep(): void {
  const mark = join(buildsFolder(), "swept");
  if (ageOf(mark) < DAY) return;
  writeAtomically(mark, "");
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
