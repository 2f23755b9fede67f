import { UserError } from "../cli/user_error.ts";
import { proseOf, samplesIn } from "../statement/text.ts";
import { isInteractive, limitsIn, takesAnyAnswer, toleranceIn } from "../statement/wording.ts";
import type { Problem } from "../workspace/problem.ts";
import { type Draft, MOST_SAMPLES, SEVERAL_ANSWERS } from "./draft.ts";
import { atcoderPath, identify, slug, webUrl } from "./names.ts";
import { type Scan, scanPage } from "./page_scan.ts";
import type { PageText } from "./page_text.ts";

const ATCODER = "https://atcoder.jp";

/** A page of AtCoder, in any of its layouts. */
export class AtcoderPage {
  readonly #scan: Scan;
  readonly #url: URL | undefined;

  /** Without `url`, the page is asked for its own address. */
  constructor(html: string, url?: URL) {
    const { address, submit } = this.#scan = scanPage(html);
    this.#url = url ?? webUrl(address) ??
      webUrl(submit?.replace("/submit?taskScreenName=", "/tasks/"), ATCODER);
  }

  /** How many statements the page holds. */
  get statements(): number {
    return this.#scan.statements.length;
  }

  get asksForLogin(): boolean {
    return this.statements === 0 && this.#scan.hasPassword;
  }

  /** The contest that the page belongs to, if it says. */
  get contest(): string | undefined {
    const [, series, number] = /AtCoder ([BRGH])\w+ Contest (\d+)/.exec(this.#scan.title ?? "") ??
      [];
    return (this.#url && atcoderPath(this.#url).contest) ??
      (series && `a${series.toLowerCase()}c${number}`);
  }

  /** The task on this page, if it has one. It is called `fallbackName` if its address is unknown. */
  task(fallbackName = ""): Draft | undefined {
    const { statements: [statement], title } = this.#scan;
    const url = this.#url && atcoderPath(this.#url).task ? this.#url : undefined;
    return statement &&
      { ...draftOf(statement, url), name: url ? identify(url).name : slug(fallbackName), title };
  }

  /** The tasks of a contest's print page. It gives no addresses, so they are named after `contest`. */
  printedTasks(contest: string): Draft[] {
    return this.#scan.statements.map((statement, i) => {
      const { title } = statement, byPlace = i < 26 ? (i + 10).toString(36) : `${i + 1}`;
      const label = /^([A-Z]\d*) - /.exec(title ?? "")?.[1] ?? byPlace;
      return { ...draftOf(statement), name: `${slug(contest)}_${slug(label)}`, title };
    });
  }

  /** The tasks in this page's table, without their samples. */
  listedTasks(): Draft[] {
    const origin = this.#url?.origin ?? ATCODER;
    return this.#scan.rows.flatMap(({ links, cells: [, , time, memory] }) => {
      const link = webUrl(links[0]?.href, origin);
      if (!link || !atcoderPath(link).task) return [];
      // Whatever host a link names, its task is on the page's own.
      const url = new URL(link.pathname, origin);
      return {
        name: identify(url).name,
        title: links.map((link) => link.text).join(" - "),
        settings: settingsOf(url, `Time Limit: ${time} / Memory Limit: ${memory}`),
        samples: [],
        warnings: [],
      };
    });
  }
}

function draftOf({ languages, preamble }: PageText, url?: URL): Omit<Draft, "name"> {
  const prose = proseOf(languages.flat());
  // New pages say everything twice, and a few leave out some samples in one language.
  const samples = languages.map(samplesIn).reduce((a, b) => b.length < a.length ? a : b);
  if (samples.length > MOST_SAMPLES) {
    throw new UserError(`Cannot read the page: a task has over ${MOST_SAMPLES} samples`);
  }
  return {
    settings: {
      ...settingsOf(url, preamble),
      tolerance: toleranceIn(prose),
      interactive: isInteractive(prose) || undefined,
    },
    samples,
    languages,
    warnings: takesAnyAnswer(prose) ? [SEVERAL_ANSWERS] : [],
  };
}

function settingsOf(url: URL | undefined, text: string): Problem {
  return { url: url && url.origin + url.pathname, target: "atcoder", ...limitsIn(text) };
}
