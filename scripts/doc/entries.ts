// What `deno doc` prints, cut into its parts. Its text is the same in every version of Deno, and
// has the signatures ready; its JSON is neither.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { capture } from "../cli/capture.ts";
import { UserError } from "../cli/user_error.ts";
import { isFolder, namesIn } from "../workspace/files.ts";
import { kitRoot } from "../workspace/roots.ts";

/** A signature, and the comment beneath it. */
export interface Documented {
  readonly name: string;
  readonly lines: readonly string[];
}

/** One declaration. An overloaded function has several. */
export interface Entry extends Documented {
  /** Its file, from the kit's folder. */
  readonly file: string;
  /** What a class or an interface extends. */
  readonly bases: readonly string[];
  readonly members: readonly Documented[];
}

const MEMBER =
  /^ {2}(?:(?:abstract|async|get|override|private|protected|readonly|set|static) )*\*?(?!O\()([\w$#]+|\[[\w.]+\])\??[(<:]/;

/** All that `mod.ts` exports. */
export function publicEntries(): Promise<Entry[]> {
  return entriesOf([join(kitRoot, "mod.ts")]);
}

/** All that the library's files export to each other, which takes in every base class. */
export function innerEntries(): Promise<Entry[]> {
  return entriesOf(["io", "algorithms"].flatMap((folder) => modulesIn(join(kitRoot, folder))));
}

function modulesIn(path: string): string[] {
  if (isFolder(path)) return namesIn(path).flatMap((name) => modulesIn(join(path, name)));
  return /(?<![\\/]mod)\.ts$/.test(path) ? [path] : [];
}

async function entriesOf(paths: readonly string[]): Promise<Entry[]> {
  const urls = paths.map((path) => pathToFileURL(path).href);
  const args = ["doc", "--quiet", "--no-lock", ...urls];
  const { success, stdout, stderr } = await capture(Deno.execPath(), args, { cwd: kitRoot });
  if (!success) throw new UserError(`Cannot read the kit's documentation: ${stderr.trim()}`);
  // Deno 2.4 lists overloads in any order.
  const lineOf = (block: string): number => Number(/:(\d+):\d+$/m.exec(block)?.[1]);
  const blocks = stdout.split(/^Defined in /m).slice(1);
  return blocks.sort((a, b) => lineOf(a) - lineOf(b)).flatMap(entryOf);
}

function entryOf(block: string): Entry | [] {
  const [place, , ...lines] = block.split("\n").map((line) => line.trimEnd());
  const name = /\b(?:class|const|function\*?|interface|type) ([\w$]+)/.exec(lines[0])?.[1];
  if (!name) return [];
  // What follows at the margin is the comment of the next module.
  const end = lines.findIndex((line, i) => i > 0 && /^\S/.test(line));
  if (end > 0) lines.length = end;
  const first = /^(abstract class|class|interface) /.test(lines[0])
    ? lines.findIndex((line, i) => !lines[i - 1] && MEMBER.test(line))
    : -1;
  const members = first < 0 ? [] : lines.splice(first).join("\n").split(/\n(?= {2}\S)/);
  return {
    name,
    lines,
    file: /.*\/((?:io|algorithms)\/.*\.ts)/.exec(place)?.[1] ?? place,
    bases: basesIn(lines[0]),
    members: members.filter((text) => !/^ *(\w+ )*?(private |protected |#)/.test(text))
      .map((text) => ({ name: MEMBER.exec(text)?.[1] ?? "", lines: text.trimEnd().split("\n") })),
  };
}

function basesIn(signature: string): string[] {
  // A type parameter may extend something too.
  const bare = signature.replaceAll("=>", "").replace(/<[^<>]*>/g, "");
  if (bare !== signature) return basesIn(bare);
  return /^(?:abstract class|class|interface) \w+ extends (\w+(?:, \w+)*)/.exec(bare)?.[1]
    .split(", ") ?? [];
}
