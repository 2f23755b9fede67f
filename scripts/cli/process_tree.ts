// What Linux tells of a running process. Other systems have no /proc, so there nothing is known.

function readProc(path: string): string {
  if (Deno.build.os !== "linux") return "";
  try {
    return Deno.readTextFileSync(`/proc/${path}`);
  } catch {
    // The process may have just ended.
    return "";
  }
}

/** `pid` and its descendants: a runtime's launcher, or a script, does its work in a child. */
function processTree(pid: number): number[] {
  const children = readProc(`${pid}/task/${pid}/children`).split(" ").filter(Boolean);
  return [pid, ...children.map(Number).flatMap(processTree)];
}

/** The peak resident memory of `pid` and its descendants so far, in KiB, or 0 if it is unknown. */
export function peakMemory(pid: number): number {
  const peaks = processTree(pid).map((id) => /^VmHWM:\s*(\d+)/m.exec(readProc(`${id}/status`)));
  return peaks.reduce((sum, match) => sum + Number(match?.[1] ?? 0), 0);
}

/** Ends `pid` and its descendants at once. */
export function killTree(pid: number): void {
  for (const id of processTree(pid)) {
    try {
      Deno.kill(id, "SIGKILL");
    } catch {
      // It has ended already.
    }
  }
}
