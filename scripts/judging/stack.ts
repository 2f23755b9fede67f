// The stack that a judge gives, and how much of it this system can.

import { TARGETS } from "../build/targets.ts";
import type { Settings } from "../workspace/suite.ts";

type Judge = Pick<Settings, "target" | "memoryLimit">;

/** The most room that is kept for native frames, between V8's limit and the system's, in KiB. */
const MARGIN = 8192;

let hardLimit: number | undefined;

/** The largest stack that a process here may ask for, in KiB: about 64 MiB on macOS. 0 without a shell. */
function mostKib(): number {
  if (Deno.build.os === "windows") return 0;
  if (hardLimit !== undefined) return hardLimit;
  const { stdout } = new Deno.Command("/bin/sh", { args: ["-c", "ulimit -H -s"] }).outputSync();
  return hardLimit = Number(new TextDecoder().decode(stdout)) || Infinity;
}

/** A stack as large as the memory limit, up to 1 GiB, in KiB. */
export function deepStackKib({ memoryLimit }: Judge): number {
  return Math.min(Math.ceil(memoryLimit * 1024), 2 ** 20);
}

/** As much of `wantedKib` as this system allows; 0 if the stack must stay as it is. */
export function grantedKib(wantedKib: number): number {
  return Math.min(wantedKib, mostKib() - Math.min(MARGIN, Math.floor(mostKib() / 8)));
}

/** `argv`, run with room for a stack of `wantedKib`, or as near as the system allows. */
export function withStack(argv: readonly string[], wantedKib: number): string[] {
  const kib = Math.min(wantedKib + MARGIN, mostKib());
  return kib ? ["/bin/sh", "-c", `ulimit -s ${kib}; exec "$@"`, "sh", ...argv] : [...argv];
}

/** Says by how much the stack here falls short of the judge's, if it does. */
export function stackShortfall(judge: Judge): string | undefined {
  if (!TARGETS[judge.target].deepStack) return;
  const wanted = deepStackKib(judge), granted = grantedKib(wanted);
  if (granted === wanted) return;
  const mib = (kib: number): string => `${Math.round(kib / 1024)} MiB`;
  const here = granted ? mib(granted) : "only the default stack";
  return `This system allows ${here} where the judge gives ${mib(wanted)}, so it may pass there`;
}

/** Whether a runtime's `stderr` tells of a stack overflow. */
export function overflowed(stderr: string): boolean {
  return stderr.includes("Maximum call stack size exceeded");
}
