// Takes the statements out of a page. A statement runs up to the next task's title, and not to the
// end of its element, which one stray `</div>` would cut short.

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

/** What an open element makes of the text in it. The first three take all of it, as one piece. */
type Role = "title" | "heading" | "pre" | "formula" | "tex" | undefined;

const BREAKS = new Set(
  "p div section li ul ol tr dt dd hr blockquote details summary h1 h2 h3 h4 h5 pre".split(" "),
);
const SCRIPTS = { sup: ["^{", "}"], sub: ["_{", "}"] };
const IN_PROSE = new Map(
  Object.entries({ ...SCRIPTS, var: ["$", "$"], code: ["`", "`"], br: [" ", ""], td: [" ", ""] }),
);
// A browser saves the numbered lines of old pages as a list.
const IN_PIECE = new Map(Object.entries({ ...SCRIPTS, br: ["\n", ""], li: ["", "\n"] }));

/** Is told each tag and text of a page in order, every tag being closed, and gathers its statements. */
export class StatementCollector {
  readonly statements: (PageText & { languages: OpenSection[][] })[] = [];
  readonly #roles: Role[] = [];
  #title: string | undefined;
  #preamble = "";
  // The language being read, or nothing outside a statement.
  #sections: OpenSection[] | undefined;
  #line = "";
  #lists = 0;
  #piece: Role;
  #hidden = false;

  open(tag: string, { id, class: names = "" }: Readonly<Record<string, string>>): void {
    const has = (name: string): boolean => names.includes(name) && names.split(" ").includes(name);
    // A browser saves each formula three times: as MathML, as TeX, and as drawn.
    let role: Role = this.#hidden
      ? tag === "annotation" ? "tex" : undefined
      : has("katex")
      ? "formula"
      : undefined;
    if (role) this.#hidden = role === "formula";
    else if (this.#piece) {
      // The title is followed by buttons.
      if (this.#piece === "title") this.#title ??= oneSpaced(this.#line);
      this.text(IN_PIECE.get(tag)?.[0] ?? "");
    } else if (!this.#hidden) {
      const isHeading = this.#sections && /^h[2-4]$/.test(tag);
      role = this.#piece = has("h2")
        ? "title"
        : tag === "pre"
        ? "pre"
        : isHeading
        ? "heading"
        : undefined;
      if (role || BREAKS.has(tag)) this.endLine();
      if (role === "title") {
        [this.#title, this.#preamble, this.#sections] = [undefined, "", undefined];
      }
      if (id === "task-statement") this.#beginStatement();
      else if (this.#sections && (has("lang-en") || has("lang-ja"))) {
        this.#beginLanguage(has("lang-en"));
      }
      if (tag === "ul" || tag === "ol") this.#lists++;
      this.text(IN_PROSE.get(tag)?.[0] ?? "");
    }
    this.#roles.push(role);
  }

  text(text: string): void {
    if (!this.#hidden) this.#line += text;
  }

  close(tag: string): void {
    const role = this.#roles.pop();
    if (role === "formula" || role === "tex") this.#hidden = role === "tex";
    else if (role) this.#endPiece(role);
    else if (this.#piece) this.text(IN_PIECE.get(tag)?.[1] ?? "");
    else if (!this.#hidden) {
      this.text(IN_PROSE.get(tag)?.[1] ?? "");
      if (BREAKS.has(tag)) this.endLine();
      if (tag === "ul" || tag === "ol") this.#lists--;
    }
  }

  /** Ends the paragraph that is being read. */
  endLine(): void {
    const text = this.#line && oneSpaced(this.#line);
    this.#line = "";
    if (!text) return;
    if (!this.#sections) this.#preamble += `${text}\n`;
    // Some old pages announce a sample in a paragraph.
    else if (/^.{0,12}(例|例\s*\S{1,2}|put \d+)[:：]?$/.test(text) && sampleHalf(text)) {
      this.#sections.push({ heading: text, blocks: [] });
    } else this.#sections.at(-1)!.blocks.push({ pre: false, text, depth: this.#lists });
  }

  #endPiece(role: Role): void {
    const text = this.#line;
    [this.#line, this.#piece] = ["", undefined];
    if (role === "title") this.#title ??= oneSpaced(text);
    else if (role === "heading") {
      this.#sections!.push({ heading: oneSpaced(text.replace(/\p{Cc}/gu, " ")), blocks: [] });
    } else {this.#sections?.at(-1)?.blocks.push({
        pre: true,
        text: withoutMargins(text),
        depth: this.#lists,
      });}
  }

  #beginStatement(): void {
    this.endLine();
    this.statements.push({ title: this.#title, preamble: this.#preamble, languages: [] });
    [this.#title, this.#preamble] = [undefined, ""];
    this.#beginLanguage(false);
  }

  #beginLanguage(isEnglish: boolean): void {
    this.endLine();
    // There are two languages, and what comes before them. Any further mark is inside one.
    const { languages } = this.statements.at(-1)!;
    if (languages.length < 3) {
      languages[isEnglish ? "unshift" : "push"](this.#sections = [{ heading: "", blocks: [] }]);
    }
  }
}

// The first line end of a `pre`, and the indentation of its closing tag, belong to the markup.
function withoutMargins(pre: string): string {
  const text = pre.replace(/\r\n?/g, "\n").replace(/^\n/, ""),
    lastLine = text.lastIndexOf("\n") + 1;
  return text.slice(lastLine).trim() ? text : text.slice(0, lastLine);
}

function oneSpaced(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
