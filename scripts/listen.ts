import { type Command, defineCommand, main } from "./cli/command.ts";
import { flagValue, integers } from "./cli/flag_values.ts";
import { exitOnSignals } from "./cli/signals.ts";
import { listen } from "./problems/listener.ts";
import { workspaceRoot } from "./workspace/roots.ts";

export const command: Command = defineCommand({
  name: "listen",
  operands: "",
  arity: [0, 0],
  summary: "Take problems and contests from the Competitive Companion browser extension.",
  flags: { port: { value: "N", help: "The port on localhost (default 10043)" } },
  async run(_operands, flags) {
    const server = listen(flagValue("port", flags.port, integers(0, 65535)) ?? 10043);
    exitOnSignals();
    console.log(`Listening on localhost:${server.addr.port}, saving to ${workspaceRoot()}`);
    console.log("Click Competitive Companion on a problem or a contest. Ctrl-C stops.");
    await server.finished;
    return 0;
  },
});

if (import.meta.main) await main(command);
