import { NO_SOURCE, type Segment, type SourceMap } from "./origins.ts";
import { pathInKit } from "./ownership.ts";

/**
 * A build with spaces in place of the kit's modules that come before any other. They are most of
 * it, and a pass that is about the user's code need not parse them. Every offset stays as it is.
 */
export function withoutKit(code: string, map: SourceMap): string {
  const lines = code.split("\n");
  const owners = map.sources.map((path) =>
    path === NO_SOURCE ? "" : pathInKit(path) ? "kit" : "other"
  );
  // esbuild begins each module with a comment, between two statements.
  const [from, to] = ["kit", "other"].map((owner) => {
    const isOwned = ([, source]: Segment): boolean => owners[source] === owner;
    const first = map.lines.findIndex((line) => line.some(isOwned));
    return lines.findLastIndex((text, i) => i < first && text.startsWith("// "));
  });
  if (from < 0) return code;
  return lines.map((text, i) => from < i && i < to ? " ".repeat(text.length) : text).join("\n");
}
