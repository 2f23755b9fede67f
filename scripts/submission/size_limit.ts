import type { Build } from "../build/build.ts";
import { TARGETS } from "../build/targets.ts";
import type { TargetName } from "../workspace/problem.ts";

/** A size for a message. */
export function formatSize(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} KB`;
}

/** What was done to a bundle to make it fit, if its reader might wonder. */
export function sizeNote({ shortNames }: Build): string | undefined {
  if (!shortNames) return;
  return "To fit the size limit, the kit's inner names were shortened. Your code keeps its own";
}

/** Why a bundle is too large for `target`, if it is. */
export function whyTooLarge({ file, sizes }: Build, target: TargetName): string | undefined {
  const { size } = Deno.statSync(file), limit = TARGETS[target].sizeLimit;
  if (size <= limit) return;
  const largest = sizes.toSorted(([, a], [, b]) => b - a).slice(0, 5);
  const rows = largest.map(([label, bytes]) => `\n${formatSize(bytes).padStart(12)}  ${label}`);
  const name = largest.map(([label]) => /^npm:(@?[^@]+?)@|^npm:((?:@[^/]+\/)?[^/]+)/.exec(label))
    .find(Boolean)?.slice(1).join("");
  const advice = name
    ? `\nIf the judge has ${name} installed, --external ${name} leaves it out`
    : "";
  return `without white space it is ${size} bytes, and the judge's size limit is ${limit}. ` +
    `The largest modules:${rows.join("")}${advice}`;
}
