import { type Command, defineCommand, main } from "./cli/command.ts";
import { initWorkspace } from "./install/workspace.ts";
import { userPath } from "./workspace/roots.ts";

export const command: Command = defineCommand({
  name: "init",
  operands: "[folder]",
  arity: [0, 1],
  summary: 'Make a workspace whose solvers import from "cpkit", or restore a clone\'s types.',
  flags: {},
  async run([folder], _flags) {
    await initWorkspace(userPath(folder ?? "."));
    const there = folder ? ` in ${folder}` : "";
    console.log(`Start a problem${there} with cpkit new <name or AtCoder URL>, or cpkit listen`);
    return 0;
  },
});

if (import.meta.main) await main(command);
