import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { kitRoot } from "../../scripts/workspace/roots.ts";

/** The URL of the kit's `mod.ts`, for solvers that tests write. */
export const modUrl = pathToFileURL(join(kitRoot, "mod.ts")).href;

/** Contents by relative path. A file that starts with `#!` is made executable. */
export type Files = Record<string, string | Uint8Array>;

export interface CommandOptions {
  /** Where the user stands. The default is the checkout. */
  cwd?: string;
  stdin?: string | Uint8Array;
  env?: Record<string, string>;
}

/** A temporary folder, removed at the end of the scope: `using folder = new Folder({...})`. */
export class Folder {
  readonly root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "cpkit-test-" }));

  constructor(files: Files = {}) {
    this.write(files);
  }

  path(...parts: string[]) {
    return join(this.root, ...parts);
  }

  write(files: Files) {
    for (const [name, content] of Object.entries(files)) {
      const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
      const executable = typeof content === "string" && content.startsWith("#!");
      Deno.mkdirSync(dirname(this.path(name)), { recursive: true });
      Deno.writeFileSync(this.path(name), bytes, { mode: executable ? 0o755 : 0o644 });
    }
  }

  read(name: string) {
    return Deno.readTextFileSync(this.path(name));
  }

  /** Runs `scripts/<script>.ts` as a user who stands in this folder. */
  run(script: string, args: string[] = [], options: CommandOptions = {}) {
    return runCommand(script, args, { cwd: this.root, ...options });
  }

  [Symbol.dispose]() {
    Deno.removeSync(this.root, { recursive: true });
  }
}

/** Keeps `folder` until the last test of the file has run. */
export function lasting(folder: Folder) {
  addEventListener("unload", () => folder[Symbol.dispose]());
  return folder;
}

/** A temporary workspace, whose solvers import from "cpkit". */
export function workspace(files: Files = {}) {
  return new Folder({ "deno.json": JSON.stringify({ imports: { cpkit: modUrl } }), ...files });
}

/** Holds the builds of one file's tests, which would otherwise pile up in the user's cache. */
let cache: Folder | undefined;

/** Starts `scripts/<script>.ts` as a process, with all three streams piped. */
export function startCommand(script: string, args: string[], options: CommandOptions = {}) {
  const { cwd = kitRoot, env } = options;
  const entry = join(kitRoot, "scripts", `${script}.ts`);
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--quiet", "--config", join(kitRoot, "deno.json"), entry, ...args],
    cwd,
    env: { INIT_CWD: cwd, CPKIT_CACHE: (cache ??= lasting(new Folder())).root, ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Runs `scripts/<script>.ts` to its end: `await runCommand("test_samples", ["maze"])`. */
export function runCommand(script: string, args: string[] = [], options: CommandOptions = {}) {
  return finish(startCommand(script, args, options), options.stdin);
}

/** Gives a process its whole input, and waits for its status and its output as text. */
export async function finish(child: Deno.ChildProcess, stdin: string | Uint8Array = "") {
  const input = new Blob([stdin as BlobPart]).stream();
  // The process may end without reading it.
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    input.pipeTo(child.stdin).catch(() => {}),
  ]);
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}
