// What must not outlast a command, however it ends: its child processes and its temporary folders.

import { killTree } from "./process_tree.ts";
import { exitOnSignals } from "./signals.ts";

// No code here runs after SIGKILL, so a shell stands by. It reads the running children, a whole
// list a line, until its input ends, which it does only when this process has.
const HEIR = `
stop() {
  kill -STOP "$1" || return
  for child in $(cat /proc/"$1"/task/*/children || pgrep -P "$1"); do stop "$child"; done
  kill -KILL "$1"
}
while read -r line; do children=$line; done
for pid in $children; do stop "$pid"; done
rm -rf "$1"`;

interface Estate {
  /** Holds every temporary folder. */
  readonly folder: string;
  readonly children: Set<number>;
  readonly heir: WritableStreamDefaultWriter<Uint8Array> | undefined;
}

let estate: Estate | undefined;

/** A new folder, removed at the end of its scope or of the command. */
export function temporaryFolder(): Disposable & { readonly path: string } {
  const path = Deno.makeTempDirSync({ dir: (estate ??= openEstate()).folder });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** Starts a process that ends, with its descendants, when this one does. */
export function spawnBound(command: Deno.Command): Deno.ChildProcess {
  const { children, heir } = estate ??= openEstate();
  const tell = (): void =>
    void heir?.write(new TextEncoder().encode(`${[...children].join(" ")}\n`)).catch(() => {});
  const child = command.spawn();
  children.add(child.pid);
  tell();
  child.status.then(() => {
    children.delete(child.pid);
    tell();
  });
  return child;
}

function openEstate(): Estate {
  exitOnSignals();
  const folder = Deno.makeTempDirSync({ prefix: "cpkit-" }), children = new Set<number>();
  globalThis.addEventListener("unload", () => {
    children.forEach(killTree);
    Deno.removeSync(folder, { recursive: true });
  });
  if (Deno.build.os === "windows") return { folder, children, heir: undefined };
  const shell = new Deno.Command("/bin/sh", {
    args: ["-c", HEIR, "sh", folder],
    stdin: "piped",
    stdout: "null",
    stderr: "null",
    // Out of reach of a signal to the whole process group.
    detached: true,
  }).spawn();
  shell.unref();
  return { folder, children, heir: shell.stdin.getWriter() };
}
