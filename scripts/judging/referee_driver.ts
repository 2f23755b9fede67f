// The main function of a checker or interactor module. It runs in a process of its own.

import type { Checker } from "../../io/checker.ts";
import { currentHost } from "../../io/host.ts";
import type { Interactor } from "../../io/interactor.ts";
import { Reader } from "../../io/reader.ts";
import { Writer } from "../../io/writer.ts";
import { applyChecker, readersOf, ruleOn } from "./apply_checker.ts";
import { END_OF_REPLIES, MODULE_STATUS } from "./referee_protocol.ts";
import type { CaseData, Ruling } from "./verdict.ts";

/** Judges the case that the arguments name with `module`, and exits with the verdict. */
export function drive({ check, interact }: { check?: Checker; interact?: Interactor }): never {
  const [role, ...paths] = Deno.args;
  const [input, expected, output] = paths.map((path) => path ? Deno.readFileSync(path) : undefined);
  const data = { input: input!, expected };
  const { verdict, reason } = role === "checker"
    ? check ? applyChecker(check, data, output!) : lacks(role, "check")
    : interact
    ? converse(interact, data)
    : lacks(role, "interact");
  if (reason) console.error("%s", reason);
  Deno.exit(MODULE_STATUS[verdict as keyof typeof MODULE_STATUS]);
}

function lacks(role: string, name: string): Ruling {
  return { verdict: "FAIL", reason: `The ${role} does not export \`${name}\`` };
}

function converse(interact: Interactor, data: CaseData): Ruling {
  const host = currentHost();
  const reply = new Writer((bytes) => {
    while (bytes.length) bytes = bytes.subarray(host.write(bytes));
  });
  const output = new Reader((buffer) => {
    reply.flush();
    return host.read(buffer);
  });
  // The solver must not read what the interactor logs.
  console.log = console.error;
  const ruling = ruleOn(output, "interactor", () => {
    const reason = interact({ ...readersOf(data), output, reply });
    if (reason === undefined) reply.write(String.fromCharCode(END_OF_REPLIES));
    return reason;
  });
  reply.flush();
  return ruling;
}
