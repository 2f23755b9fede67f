// What the system tells of a running process: Linux through /proc, macOS and its kin through `ps`.
// On Windows nothing is known.

interface Table {
  childrenOf(pid: number): number[];
  /** In KiB; 0 if it is unknown. */
  memoryOf(pid: number): number;
}

const PROC: Table = {
  childrenOf: (pid) => readProc(`${pid}/task/${pid}/children`).match(/\d+/g)?.map(Number) ?? [],
  memoryOf: (pid) => Number(/^VmHWM:\s*(\d+)/m.exec(readProc(`${pid}/status`))?.[1] ?? 0),
};

function readProc(path: string): string {
  try {
    return Deno.readTextFileSync(`/proc/${path}`);
  } catch {
    // The process may have just ended.
    return "";
  }
}

/** The rest between two runs of `ps`, which would otherwise take a core from what is timed. */
const PS_REST_MS = 15;

let lastListing = tableOf(new Uint8Array()), nextListingAt = 0;

function ps(): Deno.Command {
  return new Deno.Command("/bin/ps", { args: ["-A", "-o", "pid=", "-o", "ppid=", "-o", "rss="] });
}

function tableOf(listing: Uint8Array): Table {
  const rows = new TextDecoder().decode(listing).split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number));
  return {
    childrenOf: (pid) => rows.filter(([, parent]) => parent === pid).map(([id]) => id),
    memoryOf: (pid) => rows.find(([id]) => id === pid)?.[2] ?? 0,
  };
}

/** What is known without waiting. Where that is an earlier listing, the next is asked for. */
function recentTable(): Table {
  if (Deno.build.os === "linux") return PROC;
  if (Deno.build.os !== "windows" && performance.now() >= nextListingAt) {
    nextListingAt = Infinity;
    ps().output().then(({ stdout }) => {
      lastListing = tableOf(stdout);
      nextListingAt = performance.now() + PS_REST_MS;
    });
  }
  return lastListing;
}

function currentTable(): Table {
  const usesPs = !["linux", "windows"].includes(Deno.build.os);
  return usesPs ? tableOf(ps().outputSync().stdout) : recentTable();
}

/** `pid` and its descendants: a runtime's launcher, or a script, does its work in a child. */
function processTree(pid: number, table: Table): number[] {
  return [pid, ...table.childrenOf(pid).flatMap((child) => processTree(child, table))];
}

/**
 * The resident memory of `pid` and its descendants in KiB, or 0 if it is unknown: on Linux their
 * peak so far, and elsewhere what they held a moment ago.
 */
export function peakMemory(pid: number): number {
  const table = recentTable();
  return processTree(pid, table).reduce((sum, id) => sum + table.memoryOf(id), 0);
}

/** Ends `pid` and its descendants at once. */
export function killTree(pid: number): void {
  for (const id of processTree(pid, currentTable())) {
    try {
      Deno.kill(id, "SIGKILL");
    } catch {
      // It has ended already.
    }
  }
}
