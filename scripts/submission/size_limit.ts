import type { TargetName } from "../workspace/problem.ts";
import type { Build } from "../build/build.ts";
import { TARGETS } from "../build/targets.ts";

/** A size for a message. */
export function formatSize(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} KB`;
}

/** Why a bundle of `size` bytes is too large for `target`, if it is. */
export function whyTooLarge(
  { sizes }: Build,
  size: number,
  target: TargetName,
): string | undefined {
  const limit = TARGETS[target].sizeLimit;
  if (size <= limit) return;
  const largest = sizes.toSorted(([, a], [, b]) => b - a).slice(0, 5)
    .map(([label, bytes]) => `\n${formatSize(bytes).padStart(12)}  ${label}`);
  return `it is ${size} bytes, and the judge's size limit is ${limit}. The largest modules:` +
    largest.join("");
}
