import type { Command } from "../cli/command.ts";
import { didYouMean } from "../cli/suggestions.ts";

/** The subcommands of `cpkit`, in the order in which a contest needs them. */
export const SUBCOMMANDS: readonly string[] = [
  "init",
  "new",
  "listen",
  "test-samples",
  "add-case",
  "run",
  "stress",
  "bench",
  "score",
  "bundle",
  "explain",
  "doc",
  "completions",
];

/** The subcommand that `word` is, or is short for. */
export function subcommandFor(word: string | undefined): string | undefined {
  return word === "test" ? "test-samples" : SUBCOMMANDS.find((name) => name === word);
}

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
    "cpkit test is short for cpkit test-samples.",
    "cpkit <command> --help lists a command's flags, and cpkit --version shows the version.",
  ].join("\n");
}

/** The message for a word that is no subcommand, with the likeliest one if any is near. */
export function unknownSubcommand(typed: string): string {
  const names = [...SUBCOMMANDS, "--help", "--version"];
  const advice = didYouMean(typed, names, ". cpkit --help lists them");
  return `Cannot run cpkit ${typed}: there is no such command${advice}`;
}
