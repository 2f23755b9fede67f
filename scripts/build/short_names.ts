// The last way to make a bundle fit. Judges forbid obfuscation, so whatever the user wrote or used
// keeps its name, and so do the kit's classes and their public members.

import type { AnyNode, Identifier, PrivateIdentifier } from "acorn";
import type MagicString from "magic-string";
import { declaredBy, descend, isFunction, type Joined, nameOf, variablesIn } from "./syntax.ts";

type Name = Identifier | PrivateIdentifier;

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Shortens the names of the kit's private members, local variables and helpers. */
export function shortenInnerNames({ program, sectionAt }: Joined, edits: MagicString): void {
  const { kit = [], rest = [] } = Object.groupBy(
    program.body,
    ({ start }) => sectionAt(start)?.inKit ? "kit" : "rest",
  );
  const helpers = new Set<string>();
  for (const statement of kit) {
    rename(privateNamesIn(statement), new Set(), "", edits);
    descend(statement, (node) => {
      const isClass = "init" in node && node.init?.type === "ClassExpression";
      if (!isClass) declaredBy(node).around.forEach((name) => helpers.add(name));
      if (isFunction(node)) shorten([node], localsOf(node), "", edits);
      return !isFunction(node);
    });
  }
  // The prefix keeps a helper's new name apart from those of the local variables.
  const used = new Set(rest.flatMap((statement) => variablesIn(statement)));
  shorten(program.body, helpers.difference(used), "$", edits);
}

function privateNamesIn(statement: AnyNode): Name[] {
  const names: Name[] = [];
  descend(statement, (node) => {
    const { key, property, left } = node as Partial<Record<"key" | "property" | "left", AnyNode>>;
    const name = key ?? property ?? left;
    if (name?.type === "PrivateIdentifier") names.push(name);
  });
  return names;
}

function localsOf(outermost: AnyNode): Set<string> {
  const names = declaredBy(outermost).within;
  descend(outermost, (node) => {
    if (node !== outermost) names.push(...Object.values(declaredBy(node)).flat());
  });
  return new Set(names);
}

/** Renames the variables called `names` within `roots`, except those that also name a property. */
function shorten(roots: AnyNode[], names: Set<string>, prefix: string, edits: MagicString): void {
  const variables: Name[] = [];
  for (const root of roots) {
    descend(root, (node) => {
      if (node.type === "Identifier") variables.push(node);
      for (const part of "properties" in node ? node.properties : []) {
        if ("shorthand" in part && part.shorthand) names.delete(nameOf(part)!);
      }
    });
  }
  const taken = new Set(variables.map(({ name }) => name)).difference(names);
  rename(variables.filter(({ name }) => names.has(name)), taken, prefix, edits);
}

/** Gives the shortest names that are not `taken` to those that are used most. */
function rename(uses: Name[], taken: Set<string>, prefix: string, edits: MagicString): void {
  const groups = [...Map.groupBy(uses, ({ name }) => name).values()];
  let next = 0;
  for (const group of groups.sort((a, b) => b.length - a.length)) {
    let short: string;
    do short = prefix + LETTERS[next % 52] + (Math.floor(next++ / 52) || ""); while (
      taken.has(short)
    );
    for (const { name, end } of group) edits.update(end - name.length, end, short);
  }
}
