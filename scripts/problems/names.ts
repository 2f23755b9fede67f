import { UserError } from "../cli/user_error.ts";
import type { TargetName } from "../workspace/problem.ts";
import type { Origin } from "../workspace/settings.ts";

/** What a problem's URL tells. */
export interface Identity extends Origin {
  readonly name: string;
  readonly target: TargetName;
  /** Equal for two URLs of the same problem. */
  readonly key: string;
  /** Whether the URL is known to be that of one problem only. */
  readonly exact?: boolean;
}

/** The contest and the task that an AtCoder path names. The host is ignored, so mirrors work. */
export function atcoderPath(url: URL): { contest?: string; task?: string } {
  const [, contest, task] = /^\/contests\/([\w-]+)(?:\/tasks\/([\w-]+))?/.exec(url.pathname) ?? [];
  return { contest, task };
}

/** `text` as a web address without its user name and password, or undefined if it is none. */
export function webUrl(text: string | undefined, base?: string | URL): URL | undefined {
  const url = text ? URL.parse(text, base) : null;
  if (!url || !/^https?:$/.test(url.protocol)) return;
  url.username = url.password = "";
  return url;
}

const CODEFORCES_PATH = /\/(contest|gym|problemset)\/(?:\w+\/)?(\d+)\/(?:problem\/)?(\w+)\/?$/;
const CODEFORCES_LIST = /^(.*\/(?:contest|gym)\/\d+)(?:\/problems)?\/?$/;
const FILLER = /^(problems?|problemset|tasks?|contests?|description|statement|view|show)$|\./i;

/** The problem's own address, where `url` is that of a page with all of a Codeforces round. */
export function ownUrl(url: URL, title: string): URL {
  const round = siteOf(url) === "codeforces" && CODEFORCES_LIST.exec(url.pathname)?.[1];
  const letter = /^(\w{1,3})\. /.exec(title)?.[1];
  return round && letter ? new URL(`${url.origin}${round}/problem/${letter}`) : url;
}

/** The short name and the target of the problem at `url`. */
export function identify(url: URL): Identity {
  const { contest, task } = atcoderPath(url);
  if (task) {
    const origin = { site: "atcoder", contest: slug(contest!) };
    return { ...origin, name: slug(task), target: "atcoder", key: `atcoder ${task}`, exact: true };
  }

  const site = siteOf(url);
  const [, section, round, letter] = site === "codeforces" && CODEFORCES_PATH.exec(url.pathname) ||
    [];
  if (round) {
    const contest = slug(`${section === "gym" ? "gym" : "cf"}${round}`);
    const name = slug(`${contest}_${letter}`);
    return { site, contest, name, target: "codeforces", key: `codeforces ${name}`, exact: true };
  }

  const query = [...url.searchParams].filter(([name]) => !/^(lang|locale|utm_)/.test(name));
  const route = url.hash.includes("/") ? url.hash.slice(1).split("/") : [];
  const steps = [...url.pathname.split("/"), ...route].filter(Boolean);
  // Some judges number a problem in the query: problem.aspx?space=1&num=1000.
  const ids = query.filter(([name]) => /(id|num)$/i.test(name)).map(([, value]) => value);
  const words = [...steps.filter((step) => !FILLER.test(step)), ...ids];
  // A letter alone, as in 118/A, needs its contest.
  const last = words.slice((words.at(-1) ?? "").length > 2 ? -1 : -2);
  return {
    site: slug(site),
    name: slug([site, ...last].join("_")),
    target: site === "yosupo" ? "library-checker" : site === "codeforces" ? site : "node",
    key: JSON.stringify([site, steps, query]),
  };
}

// The label that people know a site by: "kattis" in open.kattis.com, "luogu" in luogu.com.cn.
function siteOf(url: URL): string {
  const labels = url.hostname.split(".");
  const owned = labels.slice(0, -1).filter((label) => !/^(ac|co|com|edu|net|org)$/.test(label));
  return owned.at(-1) ?? labels[0];
}

/** Any text as a name of lower-case ASCII that is safe in a path and in a shell. */
export function slug(text: string): string {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? ["problem"];
  return words.join("_").slice(0, 60);
}

/** The name of a solver that the user typed, which may have folders and `.ts`. */
export function typedName(operand: string): string {
  const name = operand.replace(/\.ts$/, "");
  if (name.split("/").every((part) => /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_-]{0,59}$/u.test(part))) {
    return name;
  }
  throw new UserError(
    `Cannot make ${JSON.stringify(operand)}: give a name of up to 60 letters, digits, _ and -, ` +
      "a URL that starts with https://, or a saved .html page",
  );
}
