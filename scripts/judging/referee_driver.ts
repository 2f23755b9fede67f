// The main function of a checker or interactor module. It runs in a process of its own.

import type { Checker } from "../../io/checker.ts";
import type { Interactor } from "../../io/interactor.ts";
import { run } from "../../io/run.ts";
import { applyChecker, readersOf, ruleOn } from "./apply_checker.ts";
import { END_OF_REPLIES, MODULE_STATUS } from "./referee_protocol.ts";
import type { CaseData, Ruling } from "./verdict.ts";

/** Judges the case that the arguments name with `module`, and exits with the verdict. */
export function drive({ check, interact }: { check?: Checker; interact?: Interactor }): never {
  const [role, ...paths] = Deno.args;
  const [input, expected, output] = paths.map((path) => path ? Deno.readFileSync(path) : undefined);
  const data = { input: input!, expected };
  const missing = role === "checker" ? "check" : "interact";
  let ruling: Ruling = { verdict: "FAIL", reason: `The ${role} does not export \`${missing}\`` };
  if (role === "checker" && check) ruling = applyChecker(check, data, output!);
  if (role === "interactor" && interact) ruling = converse(interact, data);
  const { verdict, reason } = ruling;
  if (reason) console.error("%s", reason);
  Deno.exit(MODULE_STATUS[verdict as keyof typeof MODULE_STATUS]);
}

function converse(interact: Interactor, data: CaseData): Ruling {
  let ruling!: Ruling;
  run((output, reply) => {
    // The solver must not read what the interactor logs.
    console.log = console.error;
    ruling = ruleOn(output, "interactor", () => {
      const reason = interact({ ...readersOf(data), output, reply });
      if (reason === undefined) reply.write(String.fromCharCode(END_OF_REPLIES));
      return reason;
    });
  });
  return ruling;
}
