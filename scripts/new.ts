import { type Command, defineCommand, main } from "./cli/command.ts";
import { flagValue, numbers } from "./cli/flag_values.ts";
import { exitOnSignals } from "./cli/signals.ts";
import { typedName, webUrl } from "./problems/names.ts";
import { saveProblems } from "./problems/save.ts";
import { isFile, readText } from "./workspace/files.ts";
import { userPath } from "./workspace/roots.ts";

export const command: Command = defineCommand({
  name: "new",
  operands: "<name, AtCoder URL or saved page>",
  arity: [1, 1],
  summary:
    "Start a solver, with the samples, reading code and generator of an AtCoder task or contest.",
  flags: { timeout: { value: "SECONDS", help: "How long to wait for each page (default 15)" } },
  async run([operand], flags) {
    const seconds = numbers("a number of seconds above 0, up to 600", (x) => x > 0 && x <= 600);
    const timeout = flagValue("timeout", flags.timeout, seconds) ?? 15;
    const url = webUrl(operand), path = userPath(operand);
    exitOnSignals();
    if (url || isPage(path)) {
      // A plain name is spared the loading of the HTML parser.
      const { importPage, importUrl } = await import("./problems/import.ts");
      if (url) await importUrl(url, timeout);
      else importPage(path);
    } else saveProblems({ name: typedName(operand), settings: {}, samples: [], warnings: [] });
    return 0;
  },
});

// `curl -O` saves a page under a bare name.
function isPage(path: string): boolean {
  return /\.html?$/i.test(path) || isFile(path) && /^\s*</.test(readText(path));
}

if (import.meta.main) await main(command);
