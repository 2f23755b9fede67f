import { Buffer } from "node:buffer";
import { transform } from "esbuild";
import MagicString from "magic-string";
import { restoreEarlyUseErrors } from "./early_use.ts";
import { header } from "./header.ts";
import { join, type Program } from "./join.ts";
import { compact, relabel } from "./layout.ts";
import { separateModes } from "./modes.ts";
import { originOf, type SourceMap } from "./origins.ts";
import { renamePrivateMethods } from "./private_methods.ts";
import { unreachable } from "./prune.ts";
import type { Recipe } from "./recipe.ts";
import { shortenInnerNames } from "./short_names.ts";
import { decodeMap, followedBy, mapComment } from "./source_map.ts";
import { globalsOf, parseJoined, parsesAsModule } from "./syntax.ts";
import { targetOf } from "./targets.ts";
import { withoutKit } from "./without_kit.ts";
import { wrapper } from "./wrapper.ts";

interface Script {
  readonly code: string;
  readonly map: SourceMap;
}

/** A program as one file. */
export interface Compiled extends Script {
  /** Every file that the result depends on. */
  readonly inputs: string[];
  /** The bytes that each module adds, by its label, before any white space is dropped. */
  readonly sizes: [label: string, bytes: number][];
  /** Whether the kit's inner names were shortened to make it fit. */
  readonly shortNames: boolean;
}

/** Joins a program and all that it imports into one script, or throws a `CompileError`. */
export async function compile(recipe: Recipe): Promise<Compiled> {
  const { submission } = recipe, target = targetOf(recipe);
  const program = await join(recipe);
  const { awaits, external, inputs } = program;
  const strict = !program.sloppy.length;
  // At home the kit's code is left as it is.
  const parsed = submission || !strict ? program.code : withoutKit(program.code, program.map);
  const joined = parseJoined(parsed, program.sections, awaits);
  const { used: globals, assigned } = globalsOf(joined.program);

  const unused = submission && unreachable(joined, globals.difference(assigned));
  const asModule = target.runtime === "deno";
  const quoted = asModule && !strict && !parsesAsModule(program.code);
  const needs = { strict, awaits, globals, assigned, external, asModule, quoted };
  const heading = submission ? header(submission) : [];
  const [before, after] = wrapper(heading, needs);

  const write = async (shortNames: boolean): Promise<Script> => {
    const edits = new MagicString(program.code);
    await restoreEarlyUseErrors(joined, edits);
    if (shortNames) shortenInnerNames(joined, edits);
    if (target.lacksPrivateMethods) renamePrivateMethods(joined, edits);
    relabel(joined, edits);
    if (unused) compact(joined, unused, edits);
    if (!strict) separateModes(joined, program, edits);
    const body = edits.toString();
    edits.prepend(before).append(after);
    const { mappings } = edits.generateDecodedMap();
    const code = before + (quoted ? body.replace(/\\|`|\$(?=\{)/g, "\\$&") : body) + after;
    return { code, map: followedBy(program.map, code, mappings) };
  };

  let script = await write(false);
  // At home Deno maps a trace itself.
  if (!submission) {
    const code = script.code + mapComment(script.map);
    return { ...script, code, inputs, sizes: [], shortNames: false };
  }
  const sizes = sizesOf(script, program);
  const isTooLarge = (): boolean => Buffer.byteLength(script.code) > target.sizeLimit;
  if (isTooLarge()) script = await withoutSpace(script, heading, target.syntax);
  const shortNames = isTooLarge();
  if (shortNames) script = await withoutSpace(await write(true), heading, target.syntax);
  return { ...script, inputs, sizes, shortNames };
}

/** Drops white space and comments, and keeps the names. */
async function withoutSpace(script: Script, heading: string[], syntax: string): Promise<Script> {
  const { code, map } = await transform(script.code, {
    minifyWhitespace: true,
    banner: heading.join("\n"),
    target: syntax,
    charset: "utf8",
    sourcemap: true,
  });
  return { code, map: followedBy(script.map, code, decodeMap(map).lines) };
}

function sizesOf({ code, map }: Script, { labelOf }: Program): Compiled["sizes"] {
  const sizes = new Map<string, number>();
  let source: string | undefined;
  for (const [i, text] of code.split("\n").entries()) {
    source = originOf(map, { line: i + 1, column: 0 })?.source ?? source;
    if (source) sizes.set(source, (sizes.get(source) ?? 0) + Buffer.byteLength(text) + 1);
  }
  return Array.from(sizes, ([source, bytes]) => [labelOf(source), bytes]);
}
