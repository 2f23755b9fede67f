// A file of settings: one JSON object, with the version of its format.

import type { Kind } from "../cli/flag_values.ts";
import { UserError } from "../cli/user_error.ts";
import { isFile, readText } from "./files.ts";
import { shownPath } from "./roots.ts";

/** What each setting may be. Any may be left out, or be null. */
export type Kinds<T> = { readonly [Name in keyof T]-?: Kind<NonNullable<T[Name]>> };

const VERSION = 1;

/** The settings in the file at `path`; none if there is no such file. */
export function readVersioned<T>(path: string, kinds: Kinds<T>): Partial<T> {
  if (!isFile(path)) return {};
  const source = readText(path);
  try {
    return parse(source, kinds);
  } catch (error) {
    throw new UserError(`Cannot read ${shownPath(path)}: ${(error as Error).message}`);
  }
}

/** The text of the file called `name`. Settings that are undefined are left out. */
export function formatVersioned<T>(name: string, settings: T, kinds: Kinds<T>): string {
  const source = JSON.stringify({ version: VERSION, ...settings }, null, 2);
  try {
    parse(source, kinds);
  } catch (error) {
    throw new UserError(`Cannot write ${name}: ${(error as Error).message}`);
  }
  return `${source}\n`;
}

function parse<T>(source: string, kinds: Kinds<T>): Partial<T> {
  const { version, ...settings } = JSON.parse(source) ?? {};
  if (version !== VERSION) {
    const found = version === undefined ? "none" : JSON.stringify(version);
    throw new Error(`this cpkit reads "version": ${VERSION}, and the file has ${found}`);
  }
  for (const [name, value] of Object.entries(settings)) {
    if (!Object.hasOwn(kinds, name)) {
      throw new Error(`"${name}" is not one of ${Object.keys(kinds).join(", ")}`);
    }
    const kind: Kind<unknown> = kinds[name as keyof T];
    if (value === null) delete settings[name];
    else if (!kind.accepts(value)) {
      throw new Error(`"${name}" is ${JSON.stringify(value)}, which is not ${kind.description}`);
    }
  }
  return settings;
}
