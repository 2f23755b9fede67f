import type { Build } from "../build/build.ts";
import { KIT_URL } from "../build/kit_url.ts";
import { TARGETS } from "../build/targets.ts";
import type { TargetName } from "../workspace/problem.ts";

const NOTES = {
  atcoder:
    "The kit's public URL is not set, so the bundle cannot give it as AtCoder's rules require",
  codeforces: "The kit's public URL is not set. " +
    "Codeforces allows third-party code only if it was published before the round",
};

/** What the rules of `target` ask, if `bundle` holds the kit's code and cannot say where it is from. */
export function rulesNote(bundle: Build, target: TargetName): string | undefined {
  const { rules } = TARGETS[target];
  const holdsKit = bundle.sizes.some(([label]) => label.startsWith("cpkit/"));
  if (rules && holdsKit && !KIT_URL) return NOTES[rules];
}
