import { join } from "node:path";
import { readText } from "../workspace/files.ts";
import { kitRoot } from "../workspace/roots.ts";

/** The version in the kit's `deno.json`. */
export function kitVersion(): string {
  return JSON.parse(readText(join(kitRoot, "deno.json"))).version;
}
