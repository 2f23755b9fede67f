import type { Command } from "../cli/command.ts";

/** The subcommands of `cpkit`, in the order in which a contest needs them. */
export const SUBCOMMANDS: readonly string[] = [
  "init",
  "new",
  "listen",
  "test-samples",
  "run",
  "stress",
  "bench",
  "bundle",
  "explain",
];

/** Loads one subcommand. Deno would read every literal specifier at start-up, so this has none. */
export async function loadSubcommand(name: string): Promise<Command> {
  const entry = new URL(`../${name.replace("-", "_")}.ts`, import.meta.url);
  return (await import(entry.href)).command;
}

/** The text of `cpkit --help`. */
export async function overview(): Promise<string> {
  const commands = await Promise.all(SUBCOMMANDS.map(loadSubcommand));
  return [
    "A competitive-programming kit for Deno.",
    "",
    "Usage: cpkit <command> [operands] [flags]",
    "",
    ...commands.map(({ name, summary }) => `  ${name.padEnd(12)}  ${summary}`),
    "",
    "cpkit <command> --help lists a command's flags, and cpkit --version shows the version.",
  ].join("\n");
}

/** The message for a word that is no subcommand, with the likeliest one if any is near. */
export function unknownSubcommand(typed: string): string {
  const word = typed.toLowerCase();
  const [[nearest, distance]] = [...SUBCOMMANDS, "--help", "--version"]
    .map((name): [string, number] => [name, name.startsWith(word) ? 0 : editDistance(word, name)])
    .sort((a, b) => a[1] - b[1]);
  const advice = distance <= 2 ? `Did you mean ${nearest}?` : "cpkit --help lists them";
  return `Cannot run cpkit ${typed}: there is no such command. ${advice}`;
}

function editDistance(a: string, b: string): number {
  // After i rounds, row[j] is the distance between the first i of `a` and the first j of `b`.
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (const letter of a) {
    const next = [row[0] + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (letter === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length];
}
