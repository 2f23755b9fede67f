import { instrument } from "../../../../scripts/build/traps/instrument.ts";
import { runtimeCode } from "../../../../scripts/build/traps/runtime_code.ts";
import { type Trap, TRAP_MARK } from "../../../../scripts/build/traps/trap.ts";

const runtime = await runtimeCode();

/** Runs `script` in this process, watched or not, and gives what it logged and the traps. */
export function evaluate(script: string, watched = true) {
  const code = watched
    ? instrument(script, {
      runtime,
      placeOf: ({ line }) => ({ file: "a.js", line }),
      isSilenced: () => false,
    })
    : script;
  const logged: unknown[][] = [], traps: Trap[] = [];
  new Function("console", code)({
    log: (...values: unknown[]) => void logged.push(values),
    error: (_: string, text: string) => traps.push(JSON.parse(text.split(TRAP_MARK)[1])),
  });
  return { logged, traps };
}
