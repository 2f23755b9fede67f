// Node 12 has private fields, but no private methods. esbuild's way around that looks up a WeakSet
// on each call, and the kit's inner loops call many. A name that no one else uses costs nothing.

import type { AnyNode } from "acorn";
import { ancestor } from "acorn-walk";
import type MagicString from "magic-string";
import { type Joined, nameOf } from "./syntax.ts";

/** What esbuild must be told to leave as it is. */
export const PRIVATE_MEMBERS = {
  "class-private-field": true,
  "class-private-static-field": true,
  "class-private-method": true,
  "class-private-accessor": true,
  "class-private-static-method": true,
  "class-private-static-accessor": true,
};

/** Turns each private method and accessor into an ordinary one, named apart for each class. */
export function renamePrivateMethods({ program }: Joined, edits: MagicString): void {
  const numbers = new Map<AnyNode, number>();
  const rename = (key: AnyNode, ancestors: readonly AnyNode[]): void => {
    if (key.type !== "PrivateIdentifier") return;
    const declares = (member: AnyNode): boolean => nameOf(member) === `#${key.name}`;
    const body = ancestors.filter((node) => node.type === "ClassBody")
      .findLast(({ body }) => body.some(declares))!;
    if (body.body.find(declares)!.type !== "MethodDefinition") return;
    if (!numbers.has(body)) numbers.set(body, numbers.size + 1);
    edits.update(key.start, key.end, `_${key.name}$${numbers.get(body)}`);
  };
  ancestor(program, {
    MemberExpression: ({ property }, _, ancestors) => rename(property, ancestors as AnyNode[]),
    MethodDefinition: ({ key }, _, ancestors) => rename(key, ancestors as AnyNode[]),
  });
}
