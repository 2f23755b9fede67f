import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import type { Code } from "../statement/code/reading.ts";
import { isFile, readText } from "../workspace/files.ts";
import { kitRoot, mapsKit, pathWithin, workspaceRoot } from "../workspace/roots.ts";
import { oneLine } from "./draft.ts";

/** The file in a workspace that new solvers are copies of. */
export const TEMPLATE_NAME = "template.ts";

/** A line `// <input>`, and the lines up to a `// </input>` if there is one. */
const PLACE = /^([ \t]*)\/\/ *<input>.*(\r?\n|$)(?:([^]*?)^[ \t]*\/\/ *<\/input>.*(?:\r?\n|$))?/m;
const KIT_IMPORT = /^import\s*\{([^}]*)\}\s*from\s*(["'])cpkit\2/m;
const SHEBANG = /^(#!.*\r?\n)?/;
const HEADER =
  /^(#!.*\n)?(?:(?=\/\/)(?:\/\/ Problem: .*\n)?(?:\/\/ https?:\S*\n)?((?:\/\/ Note: .{0,300}\n)*)\n)?/;

/** The template for a workspace that has none of its own. */
export function defaultTemplate(): string {
  return readText(join(import.meta.dirname!, "solver_template.ts"))
    .replace("../../mod.ts", "cpkit");
}

/** The template of the workspace. */
export function workspaceTemplate(): string {
  const own = join(workspaceRoot(), TEMPLATE_NAME);
  return isFile(own) ? readText(own) : defaultTemplate();
}

/** Whether `template` says where the reading code goes. */
export function takesCode(template: string): boolean {
  return PLACE.test(template);
}

/** `template` with `code` in its place for that; without code, with what it has there. */
export function filled(template: string, code?: Code): string {
  if (!code || !takesCode(template)) return template.replace(PLACE, "$3");
  const body = template.replace(
    PLACE,
    (_, indent, end) => code.lines.map((line) => indent + line + (end || "\n")).join(""),
  );
  const present = KIT_IMPORT.exec(body)?.[1].split(",").map((name) => name.trim()).filter(Boolean);
  const missing = code.imports.filter((name) => !present?.includes(name));
  if (missing.length === 0) return body;
  const key = (name: string): string => name.replace(/^type /, "").toLowerCase();
  const names = [...present ?? [], ...missing].sort((a, b) => key(a) < key(b) ? -1 : 1);
  const line = `import { ${names.join(", ")} } from "cpkit"`;
  return present
    ? body.replace(KIT_IMPORT, () => line)
    : body.replace(SHEBANG, (shebang) => `${shebang}${line};\n`);
}

/** `source` under comments that give a problem's title, its URL and any notes. */
export function withHeader(
  source: string,
  title: string | undefined,
  url: string | undefined,
  notes: readonly string[],
): string {
  // Outside text never opens a comment, where it could be a directive such as `@ts-types`.
  const comments = [title && `Problem: ${title}`, url, ...notes.map((note) => `Note: ${note}`)]
    .flatMap((line) => line ? `// ${oneLine(line)}\n` : []);
  return comments.length === 0
    ? source
    : source.replace(SHEBANG, (shebang) => `${shebang}${comments.join("")}\n`);
}

/** `source` without what `withHeader` added. */
export function withoutHeader(source: string): string {
  return source.replace(HEADER, "$1");
}

/** The notes in the header of a solver, to which its user may have added. */
export function notesIn(source: string): string[] {
  return HEADER.exec(source)![2]?.match(/(?<=^\/\/ Note: ).*/gm) ?? [];
}

/** The title that `withHeader` gave to a solver, if it is still there. */
export function titleIn(source: string): string | undefined {
  return /^\/\/ Problem: (.*)/m.exec(source)?.[1].trim();
}

/** `source` as the file at `path`: it imports the kit by its path, where "cpkit" is not mapped. */
export function placedAt(path: string, source: string): string {
  const workspace = workspaceRoot(), mod = join(kitRoot, "mod.ts");
  if (mapsKit(workspace)) return source;
  const isOutside = pathWithin(workspace, mod) === undefined;
  const specifier = isOutside
    ? pathToFileURL(mod).href
    : relative(dirname(path), mod).replaceAll("\\", "/");
  return source.replace(/(?<=\bfrom\s*)(["'])cpkit\1/g, () => JSON.stringify(specifier));
}
