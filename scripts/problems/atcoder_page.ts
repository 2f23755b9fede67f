import { type HTMLElement, parse } from "node-html-parser";
import type { Problem } from "../workspace/problem.ts";
import { type Draft, SEVERAL_ANSWERS } from "./draft.ts";
import { atcoderPath, identify, slug, webUrl } from "./names.ts";
import { type PageText, statementsIn } from "./page_text.ts";
import { proseOf, samplesIn } from "../statement/text.ts";
import { isInteractive, limitsIn, takesAnyAnswer, toleranceIn } from "../statement/wording.ts";

/** A page of AtCoder, in any of its layouts. */
export class AtcoderPage {
  readonly #root: HTMLElement;
  readonly #url: URL | undefined;
  readonly #statements: readonly PageText[];

  /** Without `url`, the page is asked for its own address. */
  constructor(html: string, url?: URL) {
    // By default the parser leaves the inside of a `pre` as markup, and drops unclosed tags.
    this.#root = parse(html, {
      blockTextElements: { script: false, style: false },
      parseNoneClosedTags: true,
    });
    this.#url = url ?? this.#ownUrl();
    this.#statements = statementsIn(this.#root);
  }

  /** How many statements the page holds. */
  get statements(): number {
    return this.#statements.length;
  }

  get asksForLogin(): boolean {
    return this.statements === 0 && this.#root.querySelector("input[type=password]") !== null;
  }

  /** The contest that the page belongs to, if it says. */
  get contest(): string | undefined {
    const [, series, number] = /AtCoder ([BRGH])\w+ Contest (\d+)/.exec(this.#title ?? "") ?? [];
    return (this.#url && atcoderPath(this.#url).contest) ??
      (series && `a${series.toLowerCase()}c${number}`);
  }

  /** The task on this page, if it has one. It is called `fallbackName` if its address is unknown. */
  task(fallbackName = ""): Draft | undefined {
    const [statement] = this.#statements,
      url = this.#url && atcoderPath(this.#url).task ? this.#url : undefined;
    const name = url ? identify(url).name : slug(fallbackName);
    return statement && { ...draftOf(statement, url), name, title: this.#title };
  }

  /** The tasks of a contest's print page. It gives no addresses, so they are named after `contest`. */
  printedTasks(contest: string): Draft[] {
    return this.#statements.map((statement, i) => {
      const label = /^([A-Z]\d?) - /.exec(statement.title ?? "")?.[1] ??
        (i < 26 ? (i + 10).toString(36) : i + 1);
      return {
        ...draftOf(statement),
        name: `${slug(contest)}_${slug(`${label}`)}`,
        title: statement.title,
      };
    });
  }

  /** The tasks in this page's table, without their samples. */
  listedTasks(): Draft[] {
    const origin = this.#url?.origin ?? "https://atcoder.jp";
    return this.#root.querySelectorAll("tr").flatMap((row) => {
      const links = row.querySelectorAll("a[href*='/tasks/']");
      const link = webUrl(links[0]?.getAttribute("href"), origin);
      if (!link || !atcoderPath(link).task) return [];
      // Whatever host a link names, its task is on the page's own.
      const url = new URL(link.pathname, origin);
      const [time, memory] = row.querySelectorAll("td").slice(2).map((cell) => cell.text);
      return {
        name: identify(url).name,
        title: links.map((link) => link.text).join(" - "),
        settings: settingsOf(url, `Time Limit: ${time} / Memory Limit: ${memory}`),
        samples: [],
        warnings: [],
      };
    });
  }

  get #title(): string | undefined {
    return this.#root.querySelector("title")?.text;
  }

  #ownUrl(): URL | undefined {
    const attribute = (selector: string, name: string): string | undefined =>
      this.#root.querySelector(selector)?.getAttribute(name);
    const submit = attribute("a[href*='/submit?taskScreenName=']", "href");
    return webUrl(attribute("meta[property='og:url']", "content")) ??
      webUrl(attribute("[data-a2a-url]", "data-a2a-url")) ??
      webUrl(submit?.replace("/submit?taskScreenName=", "/tasks/"), "https://atcoder.jp");
  }
}

function draftOf({ languages, preamble }: PageText, url?: URL): Omit<Draft, "name"> {
  const prose = proseOf(languages.flat());
  return {
    settings: {
      ...settingsOf(url, preamble),
      tolerance: toleranceIn(prose),
      interactive: isInteractive(prose) || undefined,
    },
    // New pages say everything twice, and a few leave out some samples in one language.
    samples: languages.map(samplesIn).reduce((a, b) => b.length < a.length ? a : b),
    languages,
    warnings: takesAnyAnswer(prose) ? [SEVERAL_ANSWERS] : [],
  };
}

function settingsOf(url: URL | undefined, text: string): Problem {
  return { url: url && url.origin + url.pathname, target: "atcoder", ...limitsIn(text) };
}
