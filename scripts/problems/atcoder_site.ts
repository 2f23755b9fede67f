import { UserError } from "../cli/user_error.ts";
import { AtcoderPage } from "./atcoder_page.ts";
import type { Draft } from "./draft.ts";

const PAUSE_MS = 500;

/** A page that is not there, which says nothing about the contest's other pages. */
export class MissingPage extends UserError {}

/** Fetches AtCoder's pages politely: one at a time, with a pause between them. */
export class AtcoderSite {
  readonly #timeout: number;
  #visited = false;

  /** `timeout` is in seconds, for each page. */
  constructor(timeout: number) {
    this.#timeout = timeout;
  }

  /** The task at `url`. */
  async task(url: URL): Promise<Draft> {
    const task = (await this.#page(url)).task();
    if (task) return task;
    throw new MissingPage(`Cannot read ${url}: the page has no statement. Check the address`);
  }

  /** The tasks that the page at `url` lists, without their samples. */
  async listedTasks(url: URL): Promise<Draft[]> {
    const tasks = (await this.#page(url)).listedTasks();
    if (tasks.length > 0) return tasks;
    throw new MissingPage(`Cannot read ${url}: it lists no tasks. Wait for the contest to begin`);
  }

  async #page(url: URL): Promise<AtcoderPage> {
    if (this.#visited) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    this.#visited = true;
    const [{ ok, status, headers, url: reached }, html] = await this.#fetch(url);
    const page = new AtcoderPage(html, url), failure = `Cannot fetch ${url}`;
    const atLogin = new URL(reached).pathname === "/login" || ok && page.asksForLogin;
    if (atLogin || status === 401 || status === 403) {
      throw new UserError(
        `${failure}: it needs a login. Run listen and click Competitive Companion, ` +
          "or save the page from your browser and give new that file",
      );
    }
    if (status === 404) {
      throw new MissingPage(
        `${failure}: 404 Not Found. Check the address; a live contest's pages need a login, ` +
          "so use listen for those",
      );
    }
    if (status === 429) {
      const wait = Number(headers.get("retry-after")) || 60;
      throw new UserError(
        `${failure}: 429 Too Many Requests. Wait ${wait} s, then run this again to get the rest`,
      );
    }
    if (!ok) throw new UserError(`${failure}: the server answered ${status}. Try again later`);
    return page;
  }

  async #fetch(url: URL): Promise<[Response, string]> {
    const signal = AbortSignal.timeout(Math.ceil(this.#timeout * 1000));
    try {
      const response = await fetch(url, { signal, headers: { "user-agent": "cpkit" } });
      return [response, await response.text()];
    } catch (error) {
      const cause = signal.aborted
        ? `no answer in ${this.#timeout} s`
        : String((error as Error).cause ?? error).split(": ").at(-1);
      throw new UserError(`Cannot fetch ${url}: ${cause}. Check your connection and try again`);
    }
  }
}
