// Shell completion. Each shell's script only hands the words to `cpkit __complete`.

import type { Command, Flag } from "../cli/command.ts";
import { TARGET_NAMES } from "../workspace/problem.ts";
import { findSolver, listScripts } from "../workspace/solvers.ts";
import { loadSuite } from "../workspace/suite.ts";
import { loadSubcommand, subcommandFor, SUBCOMMANDS } from "./subcommands.ts";

/** The script for each shell. Where there is no candidate, the shell offers files. */
export const SCRIPTS = {
  bash: `_cpkit() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do
    COMPREPLY+=("$(printf %q "$word")")
  done < <(cpkit __complete "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _cpkit cpkit`,
  zsh: `_cpkit() {
  local -a found
  found=(\${(f)"$(cpkit __complete "\${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -U -a found; else _files; fi
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i; }
compdef _cpkit cpkit`,
  fish: `function __cpkit_complete
  set -l words (commandline -opc)
  set -l word (commandline -ct)
  set -e words[1]
  set -l found (cpkit __complete $words "$word" 2>/dev/null)
  if set -q found[1]; printf '%s\\n' $found; else; __fish_complete_path "$word"; end
end
complete -c cpkit -f -a '(__cpkit_complete)'`,
};

/** What the last of `words`, which follow `cpkit`, may be the start of. */
export async function completions(words: readonly string[]): Promise<string[]> {
  const typed = words.at(-1) ?? "", all = await candidates(words.slice(0, -1), typed);
  return all.filter((word) => word.startsWith(typed) && !/\p{Cc}/u.test(word));
}

async function candidates([first, ...before]: string[], typed: string): Promise<readonly string[]> {
  if (first === undefined || first === "help") return [...SUBCOMMANDS, "--help", "--version"];
  const name = subcommandFor(first);
  if (!name) return [];
  const command = await loadSubcommand(name), flags = Object.entries(command.flags);
  const takingValue = (word: string | undefined): [string, Flag] | undefined =>
    flags.find(([long, { short, value }]) => value && [`--${long}`, `-${short}`].includes(word!));
  const operands = before.filter((word, i) => word[0] !== "-" && !takingValue(before[i - 1]));
  const open = takingValue(before.at(-1));
  if (open) return valuesOf(...open, operands);
  if (typed.startsWith("-")) return [...flags.map(([long]) => `--${long}`), "--help"];
  return await operandsOf(command, operands.length, typed);
}

function valuesOf(name: string, { value }: Flag, operands: string[]): readonly string[] {
  if (name === "target") return TARGET_NAMES;
  if (name === "case") return loadSuite(findSolver(operands[0])).cases.map(({ name }) => name);
  return value === "SOLVER" ? solverNames() : choicesIn(value!);
}

async function operandsOf(
  { name, operands, arity }: Command,
  given: number,
  typed: string,
): Promise<string[]> {
  if (given && arity[1] < Infinity) return [];
  if (name !== "doc") return /^.solver/.test(operands) ? solverNames() : choicesIn(operands);
  const { Manual } = await import("../doc/manual.ts");
  return (await Manual.load()).names().filter((name) => typed.includes(".") || !name.includes("."));
}

function solverNames(): string[] {
  return listScripts().map(({ name }) => name);
}

/** The words of a placeholder such as `lines|tokens|exact`. */
function choicesIn(placeholder: string): string[] {
  return placeholder.includes("|") ? placeholder.match(/[\w-]+/g)! : [];
}
