// Takes the statements out of a page. It goes by the order of the tags and not by their nesting,
// which one stray `</div>` would break.

import { HTMLElement, type Node } from "node-html-parser";
import { type Block, sampleHalf, type Section } from "../statement/text.ts";

/** A statement, and what the page says before it. */
export interface PageText {
  readonly title?: string;
  /** The text between the title and the statement, where the limits are. */
  readonly preamble: string;
  /** The sections in each language that the page has, English first. */
  readonly languages: readonly (readonly Section[])[];
}

type OpenSection = { heading: string; blocks: Block[] };

const BREAKS = /^(p|div|section|li|ul|ol|tr|dt|dd|hr|blockquote|details|summary|h\d|pre)$/;
const MARKS: Record<string, readonly [string, string] | undefined> = {
  var: ["$", "$"],
  code: ["`", "`"],
  sup: ["^{", "}"],
  sub: ["_{", "}"],
  br: [" ", ""],
  td: [" ", ""],
};

/** Every statement under `root`, in order. */
export function statementsIn(root: HTMLElement): PageText[] {
  const statements: (PageText & { languages: OpenSection[][] })[] = [];
  let title: string | undefined, preamble = "", sections: OpenSection[] | undefined;
  let line = "", depth = 0;

  const add = (text: string, pre: boolean): void => {
    if (!sections) preamble += `${text}\n`;
    // Some old pages announce a sample in a paragraph.
    else if (!pre && /^.{0,12}(例|例\s*\S{1,2}|put \d+)[:：]?$/.test(text) && sampleHalf(text)) {
      sections.push({ heading: text, blocks: [] });
    } else sections.at(-1)!.blocks.push({ pre, text, depth });
  };
  const endLine = (): void => {
    if (line.trim()) add(oneSpaced(line), false);
    line = "";
  };
  const beginLanguage = (first: boolean): void => {
    endLine();
    sections = [{ heading: "", blocks: [] }];
    statements.at(-1)!.languages[first ? "unshift" : "push"](sections);
  };

  // A stack and no recursion, since unclosed tags nest without limit.
  const pending: (Node | (() => void))[] = [root];
  for (let node; (node = pending.pop());) {
    if (typeof node === "function") node();
    else if (!(node instanceof HTMLElement)) line += node.text;
    else {
      const tag = tagOf(node), has = (name: string): boolean => node.classList.contains(name);
      if (BREAKS.test(tag)) endLine();
      if (node.id === "task-statement") {
        statements.push({ title, preamble, languages: [] });
        [title, preamble] = [undefined, ""];
        beginLanguage(false);
      } else if (sections && (has("lang-en") || has("lang-ja"))) beginLanguage(has("lang-en"));

      if (has("h2")) {
        endLine();
        [title, preamble, sections] = [oneSpaced(node.firstChild?.text ?? ""), "", undefined];
      } else if (has("katex")) line += texOf(node);
      else if (tag === "pre") add(preText(node), true);
      else if (sections && /^h[2-4]$/.test(tag)) {
        sections.push({ heading: oneSpaced(plainText(node).replace(/\p{Cc}/gu, " ")), blocks: [] });
      } else {
        const [open, close] = MARKS[tag] ?? ["", ""], list = Number(tag === "ul" || tag === "ol");
        line += open;
        depth += list;
        pending.push(() => {
          line += close;
          if (BREAKS.test(tag)) endLine();
          depth -= list;
        });
        pushChildren(pending, node);
      }
    }
  }
  endLine();
  return statements;
}

function preText(pre: HTMLElement): string {
  // The first line end, and the indentation of the closing tag, belong to the markup.
  const text = plainText(pre).replace(/^\r?\n/, ""), lastLine = text.lastIndexOf("\n") + 1;
  return text.slice(lastLine).trim() ? text : text.slice(0, lastLine);
}

function plainText(element: HTMLElement): string {
  let text = "";
  const pending: (Node | string)[] = [element];
  for (let node; (node = pending.pop());) {
    if (typeof node === "string") text += node;
    else if (!(node instanceof HTMLElement)) text += node.text;
    else if (node.classList.contains("katex")) text += texOf(node);
    else {
      const tag = tagOf(node);
      if (tag === "sub" || tag === "sup") {
        text += MARKS[tag]![0];
        pending.push("}");
        // A browser saves the numbered lines of old pages as a list.
      } else if (tag === "li" || tag === "br") pending.push("\n");
      pushChildren(pending, node);
    }
  }
  return text;
}

// A browser saves each formula three times: as MathML, as TeX, and as drawn.
function texOf(formula: HTMLElement): string {
  return formula.querySelector("annotation")?.text ?? "";
}

function pushChildren(pending: unknown[], { childNodes }: HTMLElement): void {
  for (let i = childNodes.length; i--;) pending.push(childNodes[i]);
}

function tagOf(element: HTMLElement): string {
  return element.rawTagName?.toLowerCase() ?? "";
}

function oneSpaced(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
