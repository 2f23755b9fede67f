// Which classes' objects may reach an index such as `a[key]`, with a key that may be text. Values are
// followed through variables, fields, arguments and results, in no particular order. Whatever goes
// into an array, a computed field or a built-in function may come out of any of them.

import type { AnyNode, Function as FunctionNode, MethodDefinition } from "acorn";
import { boundBy, descend, type Joined, nameOf } from "./syntax.ts";

/** A value that is not followed: text, an array, a built-in function. */
const OTHER = "other";

/** A function; a class, which also stands for its objects; or `OTHER`. A number is none. */
type Value = AnyNode | typeof OTHER;

/** The values that an expression, a variable or a field may have. */
class Cell {
  readonly values = new Set<Value>();
  readonly #watchers: ((value: Value) => void)[] = [];

  add(value: Value): this {
    if (this.values.has(value)) return this;
    this.values.add(value);
    for (const watch of [...this.#watchers]) watch(value);
    return this;
  }

  /** Calls `watch` with each value, now and to come. */
  each(watch: (value: Value) => void): void {
    this.#watchers.push(watch);
    for (const value of [...this.values]) watch(value);
  }

  take(...sources: Cell[]): this {
    for (const source of sources) source.each((value) => this.add(value));
    return this;
  }
}

/** Where a node lies. */
interface Place {
  readonly inKit: boolean;
  /** The variables of the functions around it. */
  readonly locals: ReadonlyMap<string, Cell>;
  readonly self: Cell;
  readonly within?: FunctionNode;
}

const BUILT_INS = [[], "", new Map(), new Set(), new Uint8Array(), Promise.prototype, Function];
const NUMERIC = ["Math", "Number", "BigInt", "parseInt", "parseFloat"];

/** The classes whose members code outside the kit may read by a computed name. */
export function indexedClasses(joined: Joined): AnyNode[] {
  return new Flow(joined).indexes.flatMap(([object, key]) =>
    key.values.size ? [...object.values].filter(isClass) : []
  );
}

class Flow {
  readonly indexes: [object: Cell, key: Cell][] = [];
  readonly #cells = new Map<unknown, Cell>();
  readonly #kitMethods = new Set<string | undefined>();
  /** What comes out of the places that are not followed, and what goes into them. */
  readonly #found = new Cell().add(OTHER);
  readonly #lost = new Cell();

  constructor({ program, sectionAt }: Joined) {
    this.#lost.each((value) => {
      if (!isFunction(value)) return this.#found.add(value);
      for (const param of value.params) this.#cell(param).take(this.#found);
      this.#lost.take(this.#cell(value));
    });
    const statements = program.body.filter(({ start }) => sectionAt(start));
    for (const statement of statements.filter(({ start }) => sectionAt(start)!.inKit)) {
      descend(statement, (node) => {
        if (node.type === "MethodDefinition" && !node.computed) this.#kitMethods.add(nameOf(node));
        return node.type !== "MethodDefinition";
      });
    }
    for (const statement of statements) {
      const { inKit } = sectionAt(statement.start)!;
      this.#read(statement, {
        inKit,
        locals: new Map(),
        self: this.#found,
      });
    }
  }

  /** The cell of a top-level variable, a `.field`, a parameter's node, or the result of a function's node. */
  #cell(key: unknown): Cell {
    return this.#cells.get(key) ?? this.#cells.set(key, new Cell()).get(key)!;
  }

  #variable(name: string, { locals }: Place): Cell {
    const cell = locals.get(name) ?? this.#cell(name);
    return name in globalThis && /^[A-Z]/.test(name) ? cell.add(OTHER) : cell;
  }

  #read(node: AnyNode | null | undefined, at: Place): Cell {
    const read = (inner: AnyNode | null | undefined): Cell => this.#read(inner, at);
    const cell = new Cell();
    switch (node?.type) {
      case undefined:
        return cell;
      case "Identifier":
        if (node.name === "arguments" && !at.inKit) {
          for (const param of at.within?.params ?? []) this.#lost.take(this.#cell(param));
        }
        return this.#variable(node.name, at);
      case "Literal":
        return typeof node.value === "string" ? cell.add(OTHER) : cell;
      case "ThisExpression":
      case "Super":
        return at.self;
      case "MemberExpression":
        return this.#member(read(node.object), node, at);
      case "CallExpression":
      case "NewExpression":
        return this.#call(node, at);
      case "BinaryExpression": {
        const operands = [read(node.left), read(node.right)];
        if (node.operator === "+") operands.forEach((one) => one.each(() => cell.add(OTHER)));
        return cell;
      }
      case "UnaryExpression":
      case "UpdateExpression":
        read(node.argument);
        return cell;
      case "LogicalExpression":
        return cell.take(read(node.left), read(node.right));
      case "ConditionalExpression":
        read(node.test);
        return cell.take(read(node.consequent), read(node.alternate));
      case "SequenceExpression":
        return node.expressions.map(read).at(-1)!;
      case "ChainExpression":
        return read(node.expression);
      case "AwaitExpression":
        return cell.take(read(node.argument), this.#found);
      case "AssignmentExpression":
        this.#assign(node.left, cell.take(read(node.right)), at);
        return node.operator === "=" ? cell : read(node.left);
      case "VariableDeclarator":
        this.#assign(node.id, read(node.init), at);
        return cell;
      case "ForInStatement":
      case "ForOfStatement": {
        const { left } = node;
        this.#assign("declarations" in left ? left.declarations[0].id : left, this.#found, at);
        [node.right, node.body].forEach(read);
        return cell;
      }
      case "CatchClause":
        this.#assign(node.param, this.#found, at);
        return read(node.body);
      case "ReturnStatement":
        this.#cell(at.within).take(read(node.argument));
        return cell;
      case "Property":
      case "PropertyDefinition":
      case "MethodDefinition": {
        const value = read(node.value), isGetter = "kind" in node && node.kind === "get";
        if (!at.inKit || !isStaticMethod(node)) {
          this.#store(node, isGetter ? this.#cell(node.value) : value, at);
        }
        return cell;
      }
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression": {
        const inside = { ...at, within: node, locals: localsOf(node, at) },
          result = this.#cell(node);
        for (const param of node.params) this.#assign(param, this.#cell(param), inside);
        const body = this.#read(node.body, inside);
        if (node.expression) result.take(body);
        if (node.async) this.#lost.take(result);
        this.#assign(node.id, cell.add(node), at);
        return cell;
      }
      case "ClassDeclaration":
      case "ClassExpression":
        cell.add(node);
        // The kit extends `Error`, and gives it nothing but text.
        read(node.superClass).each((base) => (base !== OTHER || !at.inKit) && cell.add(base));
        this.#read(node.body, { ...at, self: cell });
        this.#assign(node.id, cell, at);
        return cell;
    }
    // A statement drops the values within it. An array, a tag or a `yield` may keep them.
    const keeps = /Expression$|^Throw/.test(node!.type) ||
      (node!.type === "TemplateLiteral" && !at.inKit);
    descend(node!, (inner) => {
      if (inner === node) return true;
      const value = read(inner);
      if (keeps) this.#lost.take(value);
      return false;
    });
    return /^(Array|Object|Template)/.test(node!.type) ? cell.add(OTHER) : this.#found;
  }

  /** Reads the member of `object` that a member expression or a part of a pattern names. */
  #member(object: Cell, node: AnyNode, at: Place): Cell {
    const name = fieldOf(node);
    if (name === "length") return new Cell();
    if (name === "constructor") return object;
    if (name !== undefined) {
      const field = this.#field(object, name);
      return at.inKit ? field : field.take(this.#found);
    }
    const key = this.#read(keyOf(node), at);
    if (!at.inKit) this.indexes.push([object, key]);
    return this.#found;
  }

  /** What any object has under `name`; but a static method, only where its class is. */
  #field(object: Cell, name: string): Cell {
    const field = new Cell().take(this.#cell(`.${name}`));
    object.each((value) => {
      for (const member of isClass(value) ? value.body.body : []) {
        if (isStaticMethod(member) && nameOf(member) === name) field.add(member.value);
      }
    });
    return field;
  }

  #store(node: AnyNode, value: Cell, at: Place): void {
    const name = fieldOf(node);
    if (name === undefined) this.#read(keyOf(node), at);
    else this.#cell(`.${name}`).take(value);
    if (name === undefined || !at.inKit) this.#lost.take(value);
  }

  #assign(target: AnyNode | null | undefined, value: Cell, at: Place): void {
    switch (target?.type) {
      case "Identifier":
        return void this.#variable(target.name, at).take(value);
      case "MemberExpression":
        this.#read(target.object, at);
        return this.#store(target, value, at);
      case "AssignmentPattern":
        return this.#assign(target.left, new Cell().take(value, this.#read(target.right, at)), at);
      case "RestElement":
        return this.#assign(target.argument, new Cell().add(OTHER), at);
      case "ArrayPattern":
        return target.elements.forEach((element) => this.#assign(element, this.#found, at));
      case "ObjectPattern":
        for (const part of target.properties) {
          if (part.type === "RestElement") this.#assign(part, value, at);
          else this.#assign(part.value, this.#member(value, part, at), at);
        }
    }
  }

  #call(node: AnyNode & { type: "CallExpression" | "NewExpression" }, at: Place): Cell {
    const { callee } = node, result = new Cell(), name = fieldOf(callee);
    const root = callee.type === "MemberExpression" ? callee.object : callee;
    const variable = root.type === "Identifier" ? root.name : "";
    if (variable === "__export") return this.#exports(node.arguments[1], at);
    const rebinds = name === "call" || name === "apply" || name === "bind";
    // The kit hands a `this` on only to call its methods, which are found by name.
    const args = node.arguments.map((argument) =>
      rebinds && at.inKit && argument.type === "ThisExpression"
        ? new Cell()
        : this.#read(argument, at)
    );
    if (NUMERIC.includes(variable)) return result;
    if (variable === "Reflect" && !at.inKit && args.length > 1) {
      this.indexes.push([args[0], args[1]]);
    }

    const lose = (): void => void (this.#lost.take(...args), result.take(this.#found));
    const enter = (target: FunctionNode): void => {
      const { params } = target, rest = params.findIndex(({ type }) => type === "RestElement");
      args.forEach((argument, i) => {
        const isNamed = i < (rest < 0 ? params.length : rest);
        (isNamed ? this.#cell(params[i]) : this.#lost).take(argument);
      });
      result.take(this.#cell(target));
    };
    const spreads = node.arguments.some(({ type }) => type === "SpreadElement");
    // A method of the kit is found by its name alone. A name that a built-in has may be either.
    const isKit = this.#kitMethods.has(name) && !BUILT_INS.some((one) => name! in Object(one));
    const targets = isKit ? this.#field(this.#read(root, at), name!) : this.#read(callee, at);
    if (name !== undefined && !isKit) lose();
    if (spreads) this.#lost.take(...args, targets);
    if (rebinds) this.#lost.take(this.#read(root, at));
    targets.each((target) => {
      if (target === OTHER) return lose();
      if (isFunction(target)) return enter(target);
      if (!isClass(target) || (node.type !== "NewExpression" && callee.type !== "Super")) return;
      result.add(target);
      for (const member of target.body.body) {
        if ("kind" in member && member.kind === "constructor") enter(member.value);
      }
    });
    // A variable that nothing assigns is a global function.
    if (callee === root && variable in globalThis) lose();
    return result;
  }

  /** esbuild gives a module's object a getter for each export. */
  #exports(getters: AnyNode, at: Place): Cell {
    descend(getters, (node) => {
      if (node.type !== "Property") return true;
      this.#store(node, this.#read((node.value as FunctionNode).body, at), at);
      return false;
    });
    return new Cell();
  }
}

function localsOf(within: FunctionNode, { locals }: Place): Map<string, Cell> {
  const names = within.params.flatMap(boundBy);
  descend(within.body, (node) => {
    if (node.type === "VariableDeclarator") names.push(...boundBy(node.id));
    return !isFunction(node);
  });
  return new Map([...locals, ...names.map((name) => [name, new Cell()] as const)]);
}

/** The name that a member has, if it is written out and is no position in an array. */
function fieldOf(node: AnyNode): string | undefined {
  const name = nameOf(node);
  return /^\d/.test(name ?? "") ? undefined : name;
}

function keyOf(node: AnyNode): AnyNode | undefined {
  return node.type === "MemberExpression" ? node.property : "key" in node ? node.key : undefined;
}

function isStaticMethod(node: AnyNode): node is MethodDefinition {
  return node.type === "MethodDefinition" && node.static && node.kind === "method";
}

function isFunction(value: Value): value is AnyNode & FunctionNode {
  return value !== OTHER && "params" in value;
}

function isClass(
  value: Value,
): value is AnyNode & { type: `Class${"Declaration" | "Expression"}` } {
  return value !== OTHER && "superClass" in value;
}
