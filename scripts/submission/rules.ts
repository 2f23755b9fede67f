import type { Build } from "../build/build.ts";
import { TARGETS } from "../build/targets.ts";
import type { TargetName } from "../workspace/problem.ts";
import { SETTINGS_NAME } from "../workspace/roots.ts";

const NOTES = {
  atcoder: "AtCoder's rules require a bundle to give it",
  codeforces: "Codeforces allows third-party code only if it was published before the round",
};

/** What the rules of `target` ask, if `bundle` holds the kit's code and does not say where it is from. */
export function rulesNote(bundle: Build, target: TargetName): string | undefined {
  const { rules } = TARGETS[target];
  const holdsKit = bundle.sizes.some(([label]) => label.startsWith("cpkit/"));
  if (!rules || !holdsKit) return;
  return `The kit's public URL is not set. ${NOTES[rules]}: set "kitUrl" in ${SETTINGS_NAME}`;
}
