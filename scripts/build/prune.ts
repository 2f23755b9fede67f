// esbuild keeps a class whole. This finds the kit's methods that nothing can reach, and then
// whatever only they used. When in doubt, it keeps the code.

import type { AnyNode, MethodDefinition } from "acorn";
import { indexedClasses } from "./flow.ts";
import { type Reach, reflectionIn } from "./reflection.ts";
import { boundBy, descend, type Joined, nameOf, runsCode, variablesIn } from "./syntax.ts";

/** Members that the language, or a runtime's printer, uses without naming them. */
const IMPLICIT = "toString toLocaleString toJSON valueOf inspect then length " +
  "next return throw done value name message stack cause";

/** The methods of `Set` that use `size`, `has` and `keys` of their argument. */
const SET_METHOD = /^(union|intersection|(symmetricD|d)ifference|is(Su(b|per)setOf|DisjointFrom))$/;

/** Globals whose members are none of the kit's. */
const BUILT_IN = /^(Math|Number|BigInt|String|Object|Array|\w+\d+Array|Symbol|JSON|console)$/;

/** A top-level declaration or a method of the kit, which is dropped unless something needs it. */
interface Unit {
  readonly node: AnyNode;
  /** The top-level name that it declares, or lies within. */
  readonly owner: string;
}

/** The declarations, methods and branches of the kit that the program cannot reach. */
export function unreachable(joined: Joined, globals: ReadonlySet<string>): AnyNode[] {
  const reflection = reflectionIn(joined.program, globals);
  for (const node of indexedClasses(joined)) {
    if (joined.sectionAt(node.start)!.inKit) reflection.set(node, "this");
  }
  const needs = new Needs(reflection, globals), dead: AnyNode[] = [];
  let waiting: Unit[] = [];
  const read = (root: AnyNode, owner = ""): void => {
    const section = joined.sectionAt(root.start);
    // esbuild's helpers are reflective, but only over modules.
    if (!section) return variablesIn(root).forEach((name) => needs.variables.add(name));
    descend(root, (node, parent) => {
      if (node !== root && section.inKit && isPlainMethod(node)) {
        waiting.push({ node, owner });
        return false;
      }
      if (section.inKit && parent?.type === "BlockStatement" && neverRuns(node)) {
        dead.push(node);
        return false;
      }
      needs.note(node, parent, owner, section.inKit);
    });
  };
  for (const node of joined.program.body) {
    const owner = joined.sectionAt(node.start)?.inKit ? inertName(node) : undefined;
    if (owner) waiting.push({ node, owner });
    else read(node);
  }
  for (let found = true; found;) {
    const { live = [], idle = [] } = Object.groupBy(
      waiting,
      (unit) => needs.has(unit) ? "live" : "idle",
    );
    waiting = idle;
    for (const { node, owner } of live) read(node, owner);
    found = live.length > 0;
  }
  return [...waiting.map(({ node }) => node), ...dead];
}

/** What the code that has been read so far may refer to. */
class Needs {
  readonly variables = new Set<string>();
  readonly #members = new Set(IMPLICIT.split(" "));
  /** The user's strings of one word, from which a method's name may be put together. */
  readonly #fragments = new Set<string>();
  /** Variables that are passed around as values, whose static methods may be fetched by any name. */
  readonly #escaped = new Set<string>();
  /** Variables that anyone passes around, whose static methods may be used on any object. */
  readonly #passed = new Set<string>();
  /** Members that are read from a variable, as "Graph.directed". */
  readonly #paths = new Set<string>();
  /** Classes that reach their own members by computed names. */
  readonly #reflective = new Set<string>();
  /** Pairs of a class and one that it extends, or another name for it. */
  readonly #kin: string[][] = [];
  #everything = false;

  constructor(
    private readonly reflection: ReadonlyMap<AnyNode, Reach>,
    private readonly globals: ReadonlySet<string>,
  ) {}

  /** Takes in one node, which lies within the top-level name `owner`. */
  note(node: AnyNode, parent: AnyNode | undefined, owner: string, inKit: boolean): void {
    const reach = this.reflection.get(node);
    if (reach === "this" && owner) this.#reflective.add(owner);
    else if (reach) this.#everything = true;

    if (node.type === "Identifier") {
      this.variables.add(node.name);
      if (isPlainUse(node, parent)) return;
      if (!inKit) this.#escaped.add(node.name);
      if (inKit && isNaming(parent, owner)) this.#kin.push([owner, node.name]);
      else this.#passed.add(node.name);
    } else if (node.type === "MetaProperty") {
      this.#members.add("constructor");
    } else if (("static" in node && node.static) || node.type === "StaticBlock") {
      descend(node, ({ type }) => void (/^(This|Super)/.test(type) && this.#passed.add(owner)));
    } else if (node.type === "MemberExpression" && nameOf(node) !== undefined) {
      const name = node.object.type === "Identifier" ? node.object.name : "";
      const isBuiltIn = this.globals.has(name) && BUILT_IN.test(name);
      this.#paths.add(`${name}.${nameOf(node)}`);
      if (!isBuiltIn) this.#members.add(memberKey(node, owner));
    } else if (node.type === "ObjectPattern") {
      for (const property of node.properties) this.#members.add(memberKey(property, owner));
    } else if (node.type === "BinaryExpression" && node.left.type === "PrivateIdentifier") {
      this.#members.add(`${owner}#${node.left.name}`);
    } else if ("superClass" in node && node.superClass) {
      this.#kin.push([owner, ...variablesIn(node.superClass)]);
    } else if (node.type === "Literal" || node.type === "TemplateElement") {
      const text = node.type === "Literal" ? node.value : node.value.cooked;
      if (typeof text !== "string" || testsType(parent)) return;
      this.#members.add(text);
      // The kit's messages name methods too.
      if (inKit) return;
      for (const word of text.match(/[\w$]+/g) ?? []) this.#members.add(word);
      if (/^[\w$]{2,}$/.test(text)) this.#fragments.add(text.toLowerCase());
    }
  }

  has({ node, owner }: Unit): boolean {
    if (node.type !== "MethodDefinition") return this.variables.has(owner);
    const name = nameOf(node)!;
    const isNamed = this.#members.has(memberKey(node, owner));
    if (name.startsWith("#")) return isNamed;
    if (isNamed && (!node.static || this.#mayUseStatic(owner, name))) return true;
    const isSetLike = /^(size|has|keys)$/.test(name);
    if (isSetLike && this.#members.values().some((used) => SET_METHOD.test(used))) return true;
    if (this.#everything || (node.static && (!owner || this.#escaped.has(owner)))) return true;
    if (!this.#familyOf(owner).isDisjointFrom(this.#reflective)) return true;
    const lower = name.toLowerCase();
    return this.#fragments.values().some((word) => lower.startsWith(word) || lower.endsWith(word));
  }

  /** Whether a member called `name` may be read from the class `owner` itself. */
  #mayUseStatic(owner: string, name: string): boolean {
    return this.#members.has("constructor") ||
      this.#familyOf(owner).values().some((one) =>
        this.#passed.has(one) || this.#paths.has(`${one}.${name}`)
      );
  }

  #familyOf(name: string): Set<string> {
    const family = new Set([name]);
    for (const member of family) {
      for (const kin of this.#kin) if (kin.includes(member)) kin.forEach((one) => family.add(one));
    }
    return family;
  }
}

/** A private name is its class's own. Any other may be used on any object. */
function memberKey(node: AnyNode, owner: string): string {
  const name = nameOf(node) ?? "";
  return name.startsWith("#") ? owner + name : name;
}

/** Whether a variable is only constructed, tested against, or has a member read by name. */
function isPlainUse(node: AnyNode, parent: AnyNode | undefined): boolean {
  if (parent?.type === "NewExpression") return parent.callee === node;
  if (parent?.type === "BinaryExpression") return parent.operator === "instanceof";
  return parent?.type === "MemberExpression" && nameOf(parent) !== undefined;
}

/** Whether `node` gives the name `owner` to a value, or names a class or its base. */
function isNaming(node: AnyNode | undefined, owner: string): boolean {
  if (node?.type === "VariableDeclarator") return boundBy(node.id).includes(owner);
  return node?.type === "ClassExpression" && !!owner;
}

/** Whether `node` is such as `typeof x === "bigint"`, whose string names no method. */
function testsType(node: AnyNode | undefined): boolean {
  return node?.type === "BinaryExpression" && node.operator.endsWith("=") &&
    node.left.type === "UnaryExpression" && node.left.operator === "typeof";
}

function isPlainMethod(node: AnyNode): node is MethodDefinition {
  return node.type === "MethodDefinition" && node.kind !== "constructor" && !node.computed;
}

/** Whether `node` is an `if (false)`, as esbuild leaves one, that declares nothing. */
function neverRuns(node: AnyNode): boolean {
  if (node.type !== "IfStatement" || node.alternate) return false;
  let hoists = false;
  descend(node, (inner) => void (hoists ||= "kind" in inner && inner.kind === "var"));
  return node.test.type === "Literal" && node.test.value === false && !hoists;
}

/** The one name that `statement` declares, if it does nothing else. */
function inertName(statement: AnyNode): string | undefined {
  if (statement.type === "FunctionDeclaration") return statement.id?.name;
  if (statement.type !== "VariableDeclaration" || statement.declarations.length > 1) return;
  const { id } = statement.declarations[0];
  return id.type === "Identifier" && !runsCode(statement) ? id.name : undefined;
}
