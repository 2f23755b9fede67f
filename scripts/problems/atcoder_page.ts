import { type HTMLElement, parse, TextNode } from "node-html-parser";
import type { Problem } from "../workspace/problem.ts";
import type { Draft, Sample } from "./draft.ts";
import { atcoderPath, identify, slug, webUrl } from "./names.ts";
import { isInteractive, limitsIn, takesAnyAnswer, toleranceIn } from "../statement/wording.ts";

/** A page of AtCoder, in any of its layouts. */
export class AtcoderPage {
  readonly #root: HTMLElement;
  readonly #url: URL | undefined;

  /** Without `url`, the page is asked for its own address. */
  constructor(html: string, url?: URL) {
    // By default the parser leaves the inside of a `pre` as markup, and drops unclosed tags.
    this.#root = parse(html, {
      blockTextElements: { script: false, style: false },
      parseNoneClosedTags: true,
    });
    this.#url = url ?? this.#ownUrl();
  }

  /** How many statements the page holds. */
  get statements(): number {
    return this.#root.querySelectorAll("#task-statement").length;
  }

  get asksForLogin(): boolean {
    return this.statements === 0 && this.#root.querySelector("input[type=password]") !== null;
  }

  /** The task on this page, if it has one. It is called `fallbackName` if its address is unknown. */
  task(fallbackName = ""): Draft | undefined {
    const statement = this.#root.querySelector("#task-statement");
    if (!statement) return;
    // New pages say everything twice, and a few leave one language empty.
    const samples = [...statement.querySelectorAll(".lang-ja, .lang-en"), statement]
      .map(samplesIn).find((samples) => samples.length > 0) ?? [];
    const prose = proseOf(statement), url = this.#url && atcoderPath(this.#url).task && this.#url;
    return {
      name: url ? identify(url).name : slug(fallbackName),
      title: this.#root.querySelector("title")?.text,
      settings: {
        ...settingsOf(url || undefined, this.#root.text),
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

const INPUT_HEADING = /^(入力例|サンプル入力|Sample Input|Input Example)/i;
const OUTPUT_HEADING = /^(出力例|サンプル出力|Sample Output|Output Example|Output for)/i;

// A sample is a heading and the next `pre`, wherever the sections around them begin and end.
function samplesIn(statement: HTMLElement): Sample[] {
  const samples: { input?: string; output?: string }[] = [];
  let awaited: "input" | "output" | undefined;
  for (const element of statement.querySelectorAll("*")) {
    if (/^H[2-4]$/.test(element.tagName)) {
      const heading = element.text.replace(/\s+/g, " ").trim();
      awaited = undefined;
      if (INPUT_HEADING.test(heading)) {
        samples.push({});
        awaited = "input";
      } else if (OUTPUT_HEADING.test(heading) && samples.length > 0) {
        samples.at(-1)!.output = "";
        awaited = "output";
      }
    } else if (element.tagName === "PRE" && awaited) {
      samples.at(-1)![awaited] = textOf(element);
      awaited = undefined;
    }
  }
  return samples.filter((sample): sample is Sample => sample.input !== undefined);
}

function textOf(pre: HTMLElement): string {
  // A browser saves the numbered lines of old pages as a list.
  const lines = pre.querySelectorAll("li").map((line) => line.text);
  if (lines.length > 0) return lines.join("\n");
  // The first line end, and the indentation of the closing tag, belong to the markup.
  return pre.text.replace(/^\r?\n/, "").replace(/(?<=^|\n)[ \t]+$/, "");
}

// The statement as plain text, a line for each paragraph, with powers written as in TeX.
function proseOf(statement: HTMLElement): string {
  for (const power of statement.querySelectorAll("sup")) power.textContent = `^${power.text}`;
  // A browser saves each formula three times: as MathML, as TeX, and as drawn.
  for (const formula of statement.querySelectorAll(".katex")) {
    formula.textContent = formula.querySelector("annotation")?.text ?? "";
  }
  // A line end in the markup does not end a sentence.
  for (const element of [statement, ...statement.querySelectorAll("*")]) {
    for (const node of element.childNodes) {
      if (node instanceof TextNode) node.rawText = node.rawText.replace(/\s+/g, " ");
    }
  }
  return statement.structuredText;
}
