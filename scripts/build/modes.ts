// Strict code cannot hold sloppy code. So in a program that has both, the sloppy modules become
// functions beside the rest, which calls each where it stood.

import type { AnyNode } from "acorn";
import type MagicString from "magic-string";
import { type Joined, variablesIn } from "./syntax.ts";

/** Keeps strict every module but those of `sloppy`, in a script that is sloppy as a whole. */
export function separateModes(
  { code, program, sectionAt }: Joined,
  { sloppy, awaits }: { readonly sloppy: readonly string[]; readonly awaits: boolean },
  edits: MagicString,
): void {
  const isSloppy = ({ start }: AnyNode): boolean => sloppy.includes(sectionAt(start)?.source ?? "");
  const strict = program.body.filter((statement) => !isSloppy(statement));
  if (!strict.some(({ start }) => sectionAt(start))) return;
  const modules = Map.groupBy(program.body.filter(isSloppy), ({ start }) => sectionAt(start));
  const parts = [strict, ...modules.values()];

  // Modules meet only through esbuild's helpers, loaders and objects of exports: one `var` each.
  const uses = parts.map((part) => new Set(part.flatMap((statement) => variablesIn(statement))));
  const shared = parts.flatMap((part, i) =>
    part.flatMap((statement) => {
      if (statement.type !== "VariableDeclaration") return [];
      const { id, start } = statement.declarations[0];
      if (
        id.type !== "Identifier" || !uses.some((used, j) => j !== i && used.has(id.name))
      ) return [];
      if (!/^(__|require_|init_)|_exports\d*$/.test(id.name)) return [];
      edits.remove(statement.start, start);
      return id.name;
    })
  );
  // A class is strict on every runtime. Bun would drop a function's directive.
  edits.prepend(`(class { static ${awaits ? "async " : ""}main() {\n`);
  edits.appendLeft(code.length, "} }).main();\n");
  for (const [i, part] of parts.slice(1).entries()) {
    const { start } = part[0], { end } = part.at(-1)!;
    edits.prependRight(start, `function __script${i}() {\n`).appendLeft(end, "\n}\n");
    edits.appendRight(end, `__script${i}();`).move(start, end, code.length);
  }
  if (shared.length) edits.append(`var ${shared.join(", ")};\n`);
}
