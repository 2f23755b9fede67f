import type { AnyNode } from "acorn";
import { call, construction, spread } from "./call_rules.ts";
import { assignment, read, update } from "./element_rules.ts";
import { binary, unary } from "./operator_rules.ts";
import { Rewriter } from "./rewriter.ts";
import type { Place } from "./trap.ts";
import { type PlaceOf, Tree } from "./tree.ts";

/** What `instrument` needs to know of a script. */
export interface Watching {
  readonly placeOf: PlaceOf;
  /** Whether a comment asks for silence on this line. */
  readonly isSilenced: (place: Place) => boolean;
  /** An expression that gives the exports of `runtime/start.ts`. */
  readonly runtime: string;
  /** The script, with spaces in place of statements that are not the user's. */
  readonly outline?: string;
}

/** A script that means what `script` means, and also reports each trap in the user's own code. */
export function instrument(script: string, watching: Watching): string {
  const { placeOf, isSilenced, runtime, outline } = watching;
  const tree = new Tree(script, placeOf, outline), rewriter = new Rewriter(tree, watch);
  const code = rewriter.code(tree.root);
  const sites = rewriter.sites.map((site) => ({
    ...site,
    silent: site.silent || isSilenced(site),
  }));
  // Hooks must come after any "use strict", which counts only at the top.
  const body = tree.root.type === "Program" ? tree.root.body : [];
  const top = body.find((statement) => !("directive" in statement))?.start ?? 0;
  // They are a global, since on Deno a sloppy script is evaluated from its own text.
  const hooks = `globalThis.${rewriter.prefix} = ${runtime}.start(${JSON.stringify(sites)});\n`;
  return code.slice(0, top) + hooks + code.slice(top);
}

function watch(node: AnyNode, rewriter: Rewriter): string | undefined {
  if (maySkip(node)) return undefined;
  switch (node.type) {
    case "AssignmentExpression":
      return assignment(node, rewriter);
    case "BinaryExpression":
      return binary(node, rewriter);
    case "CallExpression":
      return call(node, rewriter);
    case "MemberExpression":
      return read(node, rewriter);
    case "NewExpression":
      return construction(node, rewriter);
    case "SpreadElement":
      return spread(node, rewriter);
    case "UnaryExpression":
      return unary(node, rewriter);
    case "UpdateExpression":
      return update(node, rewriter);
  }
}

// Whether a `?.` may skip `node`. Such a chain must stay in one piece.
function maySkip(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || maySkip(node.object);
  return node.type === "CallExpression" && (node.optional || maySkip(node.callee));
}
