// The entry of the code that a watched program runs first. Like a submission, it runs on every
// judge's runtime. No hook throws, or calls the user's code.

import type { Site } from "../trap.ts";
import * as hooks from "./hooks.ts";
import { sites } from "./report.ts";

/** Takes the program's sites, and gives the hooks that it calls with their indices. */
export function start(given: readonly Site[]): typeof hooks {
  for (const site of given) {
    sites.push({ ...site, done: !!site.silent, count: 0 });
  }
  return { ...hooks };
}
