import type { AnyNode } from "acorn";
import type MagicString from "magic-string";
import { oneLine } from "./header.ts";
import { descend, type Joined } from "./syntax.ts";

type Span = Pick<AnyNode, "start" | "end">;

/** Names each module by its label, so that no local path is left. */
export function relabel({ program, headings, sectionAt }: Joined, edits: MagicString): void {
  for (const [{ start, end }, { label }] of headings) {
    edits.update(start, end, `// ${oneLine(label)}`);
  }
  // A module that is loaded on demand is also named in a string.
  for (const statement of program.body) {
    const section = sectionAt(statement.start);
    descend(statement, (node) => {
      if (node.type !== "Property") return !node.type.includes("Function");
      if (node.key.type === "Literal" && node.key.value === section?.input) {
        edits.update(node.key.start, node.key.end, JSON.stringify(section!.label));
      }
      return false;
    });
  }
}

/** Makes the kit's code short: without `unused`, without comments, and indented by tabs. */
export function compact(joined: Joined, unused: readonly AnyNode[], edits: MagicString): void {
  const { code, program, comments, headings, sectionAt } = joined;
  const inKit = ({ start }: Span): boolean => sectionAt(start)?.inKit ?? false;
  const dropped = new Set(unused), kept = program.body.filter((node) => !dropped.has(node));
  for (const statement of kept.filter(inKit)) indentByTabs(code, statement, edits);

  const starts = [...headings.keys()];
  const empty = starts.filter(({ start }, i) => {
    const end = starts[i + 1]?.start ?? code.length;
    return !kept.some((statement) => statement.start > start && statement.start < end);
  });
  const remarks = comments.filter((comment) => inKit(comment) && !headings.has(comment));
  for (const { start, end } of [...remarks, ...unused]) {
    edits.remove(...withSpace(code, start, end));
  }
  // With its heading goes the blank line above.
  for (const { start, end } of empty) edits.remove(Math.max(start - 1, 0), end + 1);
}

function indentByTabs(code: string, statement: AnyNode, edits: MagicString): void {
  const strings: Span[] = [];
  descend(statement, (node) => void (node.type === "TemplateElement" && strings.push(node)));
  const text = code.slice(statement.start, statement.end);
  for (const { index, 0: indent } of text.matchAll(/(?<=\n)( {2})+/g)) {
    const at = statement.start + index;
    if (strings.some(({ start, end }) => start <= at && at < end)) continue;
    edits.update(at, at + indent.length, "\t".repeat(indent.length / 2));
  }
}

/** The span with its whole lines, if it is alone on them; else with the space after it. */
function withSpace(code: string, start: number, end: number): [number, number] {
  const lineStart = code.lastIndexOf("\n", start) + 1;
  if (code[end] === "\n" && !code.slice(lineStart, start).trim()) return [lineStart, end + 1];
  return [start, code[end] === " " ? end + 1 : end];
}
