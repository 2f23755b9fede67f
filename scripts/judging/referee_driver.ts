// The main function of a checker or interactor module. It runs in a process of its own.

import type { Checker } from "../../io/checker.ts";
import type { Interactor } from "../../io/interactor.ts";
import { run } from "../../io/run.ts";
import { applyChecker, readersOf, ruleOn } from "./apply_checker.ts";
import { END_OF_REPLIES, type Role } from "./referee_protocol.ts";
import { broke, type CaseData, type Ruling } from "./verdict.ts";

/** Judges the case that the arguments name with `module`, writes the ruling, and exits. */
export function drive({ check, interact }: { check?: Checker; interact?: Interactor }): never {
  const role = Deno.args[0] as Role, paths = Deno.args.slice(1), rulingPath = paths.pop()!;
  const [input, expected, output] = paths.map((path) => path ? Deno.readFileSync(path) : undefined);
  const data = { input: input!, expected };
  const missing = role === "checker" ? "check" : "interact";
  let ruling = broke(role, `does not export \`${missing}\``);
  if (role === "checker" && check) ruling = applyChecker(check, data, output!);
  if (role === "interactor" && interact) ruling = converse(interact, data);
  Deno.writeTextFileSync(rulingPath, JSON.stringify(ruling));
  Deno.exit(0);
}

function converse(interact: Interactor, data: CaseData): Ruling {
  let ruling!: Ruling;
  run((output, reply) => {
    // The solver must not read what the interactor logs.
    console.log = console.error;
    ruling = ruleOn(output, "interactor", () => {
      const answer = interact({ ...readersOf(data), output, reply });
      if (typeof answer !== "string") reply.write(String.fromCharCode(END_OF_REPLIES));
      return answer;
    });
  });
  return ruling;
}
