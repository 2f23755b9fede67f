import type { TargetName } from "../../scripts/workspace/problem.ts";

/** The program of each judge's runtime, where the environment names it. */
export const judgeRuntimes: Record<TargetName, string | undefined> = {
  "atcoder": Deno.env.get("CPKIT_DENO"),
  "atcoder-node": Deno.env.get("CPKIT_NODE"),
  "atcoder-bun": Deno.env.get("CPKIT_BUN"),
  "codeforces": Deno.env.get("CPKIT_NODE15"),
  "library-checker": Deno.env.get("CPKIT_DENO_LC"),
  "node": Deno.env.get("CPKIT_NODE"),
};
