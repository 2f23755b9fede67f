import { type HTMLElement, parse } from "node-html-parser";
import type { Problem } from "../workspace/problem.ts";
import type { Draft } from "./draft.ts";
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

  /** The task on this page, if it has one. It is called `fallbackName` if its address is unknown. */
  task(fallbackName = ""): Draft | undefined {
    const statement = this.#statements[0];
    if (!statement) return;
    // New pages say everything twice, and a few leave one language empty.
    const samples = statement.languages.map(samplesIn).reduce((a, b) =>
      b.length < a.length ? a : b
    );
    const prose = proseOf(statement.languages.flat());
    const url = this.#url && atcoderPath(this.#url).task && this.#url;
    return {
      name: url ? identify(url).name : slug(fallbackName),
      title: this.#root.querySelector("title")?.text,
      settings: {
        ...settingsOf(url || undefined, statement.preamble),
        tolerance: toleranceIn(prose),
        interactive: isInteractive(prose) || undefined,
      },
      samples,
      warnings: takesAnyAnswer(prose)
        ? ["Several answers may be right: it needs a checker.ts"]
        : [],
    };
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

  #ownUrl(): URL | undefined {
    const attribute = (selector: string, name: string): string | undefined =>
      this.#root.querySelector(selector)?.getAttribute(name);
    const submit = attribute("a[href*='/submit?taskScreenName=']", "href");
    return webUrl(attribute("meta[property='og:url']", "content")) ??
      webUrl(attribute("[data-a2a-url]", "data-a2a-url")) ??
      webUrl(submit?.replace("/submit?taskScreenName=", "/tasks/"), "https://atcoder.jp");
  }
}

function settingsOf(url: URL | undefined, text: string): Problem {
  return { url: url && url.origin + url.pathname, target: "atcoder", ...limitsIn(text) };
}
