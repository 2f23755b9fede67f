import { paintFor } from "./cli/colour.ts";
import { defineCommand, main } from "./cli/command.ts";
import { Manual } from "./doc/manual.ts";

/** `cpkit doc`. */
export const command = defineCommand({
  name: "doc",
  operands: "[name]",
  arity: [0, 1],
  summary: "Show the documentation of an export or a Class.method, or list the exports.",
  flags: {},
  async run([name]): Promise<number> {
    const manual = await Manual.load(), paint = paintFor(Deno.stdout);
    console.log("%s", name === undefined ? manual.index(paint) : manual.page(name, paint));
    return 0;
  },
});

if (import.meta.main) await main(command);
