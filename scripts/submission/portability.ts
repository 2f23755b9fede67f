// Finds what a bundle uses that its judge's runtime lacks. Names find most of it, in untyped code
// too. Types find the rest, such as `.at` on an array in a bundle that also has a class with `at`.

import { type AnyNode, parse, type Program } from "acorn";
import { ancestor } from "acorn-walk";
import { type Build, sourceMapOf } from "../build/build.ts";
import type { Diagnostic } from "../build/diagnostics.ts";
import { MISSING, type Missing, NODE_12 } from "../build/missing_features.ts";
import { originOf } from "../build/origins.ts";
import { isUserFile, pathInKit } from "../build/ownership.ts";
import { descend, globalsOf, nameOf } from "../build/syntax.ts";
import { TARGETS } from "../build/targets.ts";
import { readText } from "../workspace/files.ts";
import type { TargetName } from "../workspace/problem.ts";
import { shownPath } from "../workspace/roots.ts";

/** A use of something that a runtime may lack. */
interface Use {
  readonly name: string;
  readonly source: string;
  readonly line: number;
}

/** What stands between a bundle and its judge. */
export interface Portability {
  /** Why it would not run there. */
  readonly faults: string[];
  /** What would fail only on the oldest of the judges that a target stands for. */
  readonly caution?: string;
}

/** Globals by which a package tells where it runs, each in a branch for the runtime that has it. */
const SIGNS_OF_HOST = /^(self|Deno|Bun|navigator|Worker|addEventListener|crypto|performance)$/;

/** A property that a newer library has, or that an iterator or a set gains in one. */
const BUILT_IN_LACKS =
  /Property '(\w+)' does not exist on type (?:.*change your target library|'(?:\w*Iterator|Generator|Set)<)/;

/** Checks a bundle for `target`. `diagnosing` gives the complaints about its source in that judge's language. */
export async function checkPortability(
  build: Build,
  target: TargetName,
  diagnosing: Promise<readonly Diagnostic[]>,
): Promise<Portability> {
  const { runtime, version, windows, lib } = TARGETS[target];
  const options = {
    ecmaVersion: "latest",
    locations: true,
    allowImportExportEverywhere: true,
  } as const;
  const program = parse(readText(build.file), options), map = sourceMapOf(build);
  const useOf = (name: string, node: AnyNode): Use[] => {
    const origin = originOf(map, node.loc!.start);
    return origin ? [{ name, ...origin }] : [];
  };
  const byName = usesByName(program, useOf), supplied = suppliedBy(program);
  const byType = lib ? usesByType(await diagnosing) : [];
  const lacking = (missing: Missing): Use[] =>
    [...byName(missing), ...byType].filter(({ name }) => !supplied.has(name));
  const judge = target === "node" ? "Node 18, which Kattis has," : `${runtime} ${version}`;
  const devices = windows ? devicePaths(program).flatMap(([path, node]) => useOf(path, node)) : [];
  const onWindows = "that judge runs Windows, which has no /dev. Read with readFileSync(0)";
  return {
    faults: [
      listed(`${judge} lacks what it uses`, lacking(MISSING[target])),
      listed(onWindows, devices.filter(({ source }) => isUserFile(source))),
    ].filter((text) => text !== undefined),
    caution: target === "node"
      ? listed("It runs on Node 18, but Node 12 lacks what it uses", lacking(NODE_12))
      : undefined,
  };
}

function listed(heading: string, uses: readonly Use[]): string | undefined {
  const lines = uses.map(({ name, source, line }) => `\n  ${shownPath(source)}:${line}: ${name}`);
  if (lines.length) return `${heading}:${[...new Set(lines)].slice(0, 20).join("")}`;
}

/** Reads `program` once, and gives a function that picks out its uses of what is `Missing`. */
function usesByName(
  program: Program,
  useOf: (name: string, node: AnyNode) => Use[],
): (missing: Missing) => Use[] {
  const { used } = globalsOf(program), defined = new Set<string | undefined>();
  const globals: Use[] = [], tested: Use[] = [], methods: Use[] = [], modules: Use[] = [];
  const pathOf = (node: AnyNode): string | undefined => {
    if (node.type === "Identifier") return used.has(node.name) ? node.name : undefined;
    if (node.type !== "MemberExpression" || node.object.type !== "Identifier") return;
    return used.has(node.object.name) ? `${node.object.name}.${nameOf(node)}` : undefined;
  };
  descend(program, (node, parent) => {
    const path = pathOf(node), isTested = parent?.type === "UnaryExpression";
    if (path) (isTested ? tested : globals).push(...useOf(path, node));
    // What the bundle defines may be what is called.
    if ("key" in node) defined.add(nameOf(node));
    if (node.type === "AssignmentExpression") defined.add(nameOf(node.left));
    if (node.type !== "CallExpression" || node.optional) return;
    const { callee, arguments: [first] } = node;
    if (callee.type === "MemberExpression") {
      methods.push(...useOf(nameOf(callee) ?? "", callee.property));
    } else if (callee.type === "Identifier" && callee.name === "require") {
      if (first?.type === "Literal") modules.push(...useOf(String(first.value), node));
    }
  });
  return (missing) => {
    const among = (uses: Use[], names: readonly string[]): Use[] =>
      uses.filter(({ name }) => names.includes(name));
    // A file that asks whether a global exists knows which runtime it is on.
    const careful = new Set(among(tested, missing.globals).map(({ source }) => source));
    const isExcused = ({ name, source }: Use): boolean =>
      careful.has(source) ||
      (SIGNS_OF_HOST.test(name) && !isUserFile(source) && !pathInKit(source));
    return [
      ...among(globals, missing.globals).filter((use) => !isExcused(use)),
      ...among(methods, missing.methods).filter(({ name }) => !defined.has(name)),
      ...among(modules, missing.modules),
    ];
  };
}

/** The globals, and the members of built-in classes, that `program` makes for itself. */
function suppliedBy(program: Program): Set<string> {
  const names = globalsOf(program).assigned;
  const add = (owner: AnyNode | undefined, name: unknown): void => {
    if (owner?.type === "Identifier") {
      names.add(/^global(This)?$/.test(owner.name) ? `${name}` : `${owner.name}.${name}`);
    } else if (owner && nameOf(owner) === "prototype") names.add(`${name}`);
  };
  descend(program, (node) => {
    if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      add(node.left.object, nameOf(node.left));
    } else if (node.type === "CallExpression" && nameOf(node.callee) === "defineProperty") {
      const [owner, key] = node.arguments;
      if (key?.type === "Literal") add(owner, key.value);
    }
  });
  return names;
}

function usesByType(diagnostics: readonly Diagnostic[]): Use[] {
  return diagnostics.flatMap(({ message, file: source, line }) => {
    const name = BUILT_IN_LACKS.exec(message)?.[1];
    const owner = /on type '(\w+)Constructor'/.exec(message)?.[1];
    return name ? { name: owner ? `${owner}.${name}` : name, source, line } : [];
  });
}

/** The strings that name a standard stream by its path, unless the code has another way ready. */
function devicePaths(program: AnyNode): [path: string, node: AnyNode][] {
  const found: [string, AnyNode][] = [];
  const note = (text: unknown, node: AnyNode, ancestors: AnyNode[]): void => {
    if (typeof text !== "string" || !/^\/dev\/(std(in|out)|fd\/[01])$/.test(text)) return;
    const hasFallback = ancestors.some((above, i) =>
      (above.type === "TryStatement" && above.handler && above.block === ancestors[i + 1]) ||
      (above.type === "ConditionalExpression" &&
        [above.consequent, above.alternate].some((way) =>
          way.type === "Literal" && way.value === 0
        ))
    );
    if (!hasFallback) found.push([text, node]);
  };
  ancestor(program, {
    Literal: (node, _, above) => note(node.value, node, above as AnyNode[]),
    TemplateLiteral: (node, _, above) =>
      note(node.quasis[0].value.cooked, node, above as AnyNode[]),
  });
  return found;
}
