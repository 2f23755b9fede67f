// The statements of a generator that print what it has drawn.

import { indented } from "../code/snippets.ts";
import type { Syntax } from "../code/syntax.ts";
import type { Item, Records } from "../layout/layout.ts";

/** The code that prints `items`, after `tag` if there is one. `records` gives that of test cases. */
export function printStatements(
  items: readonly Item[],
  syntax: Syntax,
  records: (item: Records) => string[],
  tag?: string,
): string[] {
  // What a line has at `depth`, as arguments: a value, or a list of them.
  const parts = (items: readonly Item[], depth: number): string[] =>
    items.flatMap((item) => {
      if (item.kind === "records") return [];
      if (item.kind === "value") return syntax.name(item.variable) + indices(depth);
      if (item.kind === "line") return parts(item.body, depth);
      const [first, ...more] = parts(item.body, depth);
      if (more.length === 0) return item.body[0].kind === "value" ? first : `${first}.flat()`;
      return `${first}.flatMap((_, ${syntax.index(depth)}) => [${
        parts(item.body, depth + 1).join(", ")
      }].flat())`;
    });
  const indices = (depth: number): string =>
    Array.from({ length: depth }, (_, d) => `[${syntax.index(d)}]`).join("");
  const isPlain = (item: Item): boolean =>
    item.kind === "value" ||
    item.kind === "repeat" && `${item.body.map(({ kind }) => kind)}` === "value";

  const print = (items: readonly Item[], depth: number, lead: string[]): string[] =>
    items.flatMap((item, i) => {
      if (item.kind === "records") return records(item);
      if (item.kind !== "repeat") {
        return `draw.print(${[...i ? [] : lead, ...parts([item], depth)].join(", ")});`;
      }
      const [line, ...more] = item.body;
      if (more.length === 0 && line.kind === "line" && line.body.every(isPlain)) {
        return `draw.printRows(${parts(line.body, depth).join(", ")});`;
      }
      return [
        syntax.loop(syntax.index(depth), item.loop.count),
        ...indented(print(item.body, depth + 1, [])),
        "}",
      ];
    });
  if (tag === undefined) return print(items, 0, []);
  return items[0]?.kind === "line"
    ? print(items, 0, [tag])
    : [`draw.print(${tag});`, ...print(items, 0, [])];
}
