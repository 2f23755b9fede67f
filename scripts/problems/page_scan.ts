// One pass over a page, which builds no tree: a saved page can be megabytes of formulas.

import { Parser } from "htmlparser2";
import { UserError } from "../cli/user_error.ts";
import { type PageText, StatementCollector } from "./page_text.ts";

/** A row of a table: its links to tasks, and the text of each cell. */
export interface Row {
  readonly links: { href: string; text: string }[];
  readonly cells: string[];
}

/** All that is used of a page. */
export interface Scan {
  title?: string;
  /** What the page gives as its own address, or as where to submit to its task. */
  address?: string;
  submit?: string;
  hasPassword: boolean;
  readonly rows: Row[];
  readonly statements: readonly PageText[];
}

const DEEPEST = 1000;

/** Reads `html`. */
export function scanPage(html: string): Scan {
  const collector = new StatementCollector();
  const scan: Scan = { hasPassword: false, rows: [], statements: collector.statements };
  let depth = 0,
    inTitle = false,
    inCode = false,
    row: Row | undefined,
    link: Row["links"][0] | undefined;
  new Parser({
    onopentag(tag, attributes) {
      if (++depth > DEEPEST) {
        throw new UserError(`Cannot read the page: its tags nest over ${DEEPEST} deep`);
      }
      const { href = "", property, content, type } = attributes;
      scan.address = property === "og:url" && content || scan.address || attributes["data-a2a-url"];
      if (href.includes("/submit?taskScreenName=")) scan.submit ??= href;
      if (tag === "input" && type === "password") scan.hasPassword = true;
      inTitle = tag === "title" && scan.title === undefined;
      inCode = tag === "script" || tag === "style";
      if (tag === "tr") scan.rows.push(row = { links: [], cells: [] });
      else if (tag === "td") row?.cells.push("");
      else if (tag === "a" && href.includes("/tasks/")) row?.links.push(link = { href, text: "" });
      collector.open(tag, attributes);
    },
    ontext(text) {
      if (inTitle) scan.title = (scan.title ?? "") + text;
      if (inTitle || inCode) return;
      if (link) link.text += text;
      if (row?.cells.length) row.cells[row.cells.length - 1] += text;
      collector.text(text);
    },
    onclosetag(tag) {
      depth--;
      inTitle = inCode = false;
      if (tag === "a") link = undefined;
      else if (tag === "tr") row = undefined;
      collector.close(tag);
    },
    onend: () => collector.endLine(),
  }).end(html);
  return scan;
}
