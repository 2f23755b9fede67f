import { execute } from "../../scripts/judging/process.ts";
import { kitRoot } from "../../scripts/workspace/roots.ts";

/** A command line, with its input as a file. `before` runs ahead of each timing. */
export interface Job {
  argv: string[];
  stdin?: string;
  cwd?: string;
  before?: () => void;
}

export const denoRun = (
  ...args: string[]
) => [Deno.execPath(), "run", "-A", "--quiet", "--no-config", "--no-code-cache", ...args];
export const denoTask = (
  ...args: string[]
) => [Deno.execPath(), "task", "--quiet", "--config", `${kitRoot}/deno.json`, ...args];

/** Runs the jobs in turn, and gives each one's median wall time, peak memory and last output. */
export async function timeInTurn(jobs: Job[], runs: number) {
  const results = jobs.map(() => ({ times: [] as number[], mib: 0, stdout: "" }));
  for (let run = 0; run < runs; run++) {
    for (const [i, { argv, stdin, cwd = kitRoot, before }] of jobs.entries()) {
      before?.();
      // Given an input, a judge uses files for both streams.
      const line = stdin ? ["sh", "-c", 'exec "$@" < "$0" > "$0.out"', stdin, ...argv] : argv;
      const { status, timeMs, memoryKib, stdout, stderr } = await execute(
        { argv: line, cwd },
        new Uint8Array(),
        {},
      );
      if (!status.success) throw new Error(`${argv.join(" ")} failed: ${stderr}`);
      results[i].times.push(timeMs);
      results[i].mib = Math.max(results[i].mib, (memoryKib ?? 0) / 1024);
      results[i].stdout = new TextDecoder().decode(stdout);
    }
  }
  return results.map(({ times, ...rest }) => ({
    ms: times.sort((a, b) => a - b)[runs >> 1],
    ...rest,
  }));
}
