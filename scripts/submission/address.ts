/** The submit page of each judge that has one of its own, from the path of a problem. */
const PAGES: readonly [host: RegExp, path: RegExp, page: string][] = [
  [/^atcoder\.jp$/, /^(\/contests\/[\w-]+)\/tasks\/([\w-]+)$/, "$1/submit?taskScreenName=$2"],
  [/(^|\.)codeforces\.\w+$/, /^\/problemset\/problem\/(\d+)\/(\w+)$/, "/contest/$1/submit/$2"],
  [/(^|\.)codeforces\.\w+$/, /^\/problemset\/gymProblem\/(\d+)\/(\w+)$/, "/gym/$1/submit/$2"],
  [/(^|\.)codeforces\.\w+$/, /^(.*\/(?:contest|gym)\/\d+)\/problem\/(\w+)$/, "$1/submit/$2"],
  [/\.kattis\.com$/, /^(.*\/problems\/[\w.-]+)$/, "$1/submit"],
  [/^cses\.fi$/, /^(\/\w+)\/task\/(\d+)$/, "$1/submit/$2/"],
];

/** Where to submit the problem at `address`. On any other judge, that is the problem's own page. */
export function submitAddress(address: string | undefined): string | undefined {
  const url = URL.parse(address ?? "");
  if (!url || !/^https?:$/.test(url.protocol)) return;
  const path = url.pathname.replace(/\/$/, "");
  const found = PAGES.find(([host, form]) => host.test(url.hostname) && form.test(path));
  return url.origin +
    (found ? path.replace(found[1], found[2]) : url.pathname + url.search + url.hash);
}
