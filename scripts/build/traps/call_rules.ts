// The watched forms of calls. A hook that wraps an object or an argument gives it back unchanged.

import type { AnyNode, CallExpression, NewExpression, SpreadElement } from "acorn";
import { isFunction } from "../syntax.ts";
import { isUnsafe } from "./operator_rules.ts";
import type { Hook, Rewriter } from "./rewriter.ts";
import { methodOf, operatorOf, type Tree } from "./tree.ts";

const TYPED = /^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/;
const COMPUTES = /^(Math\.(?!imul|clz32|random)\w+|Number|BigInt|(Number\.)?parse(Int|Float))$/;
const PRINTS = /^(line|lines|log|write|writeSync|writeFileSync|print|println)$/;
const SORTS = /^(sort|toSorted)$/;
const TAKES_KEY = /^(add|has|get|set|delete|includes|indexOf)$/;

/** `...values` among the arguments of a call. */
export function spread(node: SpreadElement, rewriter: Rewriter): string | undefined {
  if (!/^(Call|New)Expression$/.test(rewriter.tree.parent(node).type)) return undefined;
  const site = rewriter.site(node.argument, { operator: "..." });
  return `...${rewriter.hook("spread", site, `(${rewriter.code(node.argument)})`)}`;
}

/** `new` of a typed array, a `Set` or a `Map`. */
export function construction(node: NewExpression, rewriter: Rewriter): string | undefined {
  const name = rewriter.tree.builtIn(node.callee);
  if (TYPED.test(name)) return copy(node, name, rewriter);
  if (name !== "Set" && name !== "Map") return undefined;
  const site = rewriter.site(node, { operator: name });
  return withArgument(node, 0, (items) => rewriter.hook("keys", site, items), rewriter);
}

/** A call of a built-in, of something that prints, or of a method that has a trap. */
export function call(node: CallExpression, rewriter: Rewriter): string | undefined {
  const { callee } = node, name = rewriter.tree.builtIn(callee), method = methodOf(node);
  const [owner] = name.split(".");
  if (method === "from" && node.arguments.length > 1 && (TYPED.test(owner) || owner === "Array")) {
    const site = rewriter.site(node, { operator: "Number" });
    const wrap = (map: string): string =>
      rewriter.tree.builtIn(node.arguments[1]) === "range"
        ? rewriter.hook("ranged", site, map)
        : rewriter.hook("mapping", site, `new ${owner}()`, map);
    return withArgument(node, 1, wrap, rewriter);
  }
  if (method === "apply" && node.arguments.length === 2) {
    const site = rewriter.site(node, { operator: "..." });
    return withArgument(node, 1, (values) => rewriter.hook("spread", site, values), rewriter);
  }
  if (TYPED.test(owner) && /^(from|of)$/.test(method)) return copy(node, method, rewriter);
  if (COMPUTES.test(name) || method === "charCodeAt") {
    return computation(node, name || method, rewriter);
  }
  if (PRINTS.test(callee.type === "Identifier" ? callee.name : method)) {
    return print(node, rewriter);
  }
  return methodCall(node, method, rewriter);
}

function computation(node: CallExpression, operator: string, rewriter: Rewriter): string {
  const { origins, precision } = rewriter, result = rewriter.temporary();
  const { code, names } = holdingArguments(node, rewriter);
  const site = rewriter.site(node, {
    operator,
    patient: precision.mayRound(node),
    lax: origins.isGuarded(node),
    linked: node.arguments.some(origins.mayBeElement),
  });
  const test = /^Math\.(?!pow)/.test(operator)
    ? `${result} !== ${result}`
    : isUnsafe(operator === "BigInt" ? names[0] ?? "0" : result);
  const hook = rewriter.hook("computed", site, result, ...names);
  return `(${result} = ${code}, ${test} && ${hook}, ${result})`;
}

function copy(node: CallExpression | NewExpression, operator: string, rewriter: Rewriter): string {
  const { code, names } = holdingArguments(node, rewriter);
  if (!names.length || names.length < node.arguments.length) return code;
  const site = rewriter.site(node, { operator });
  return `(${rewriter.hook("copied", site, code, operator === "of" ? `[${names}]` : names[0])})`;
}

function print(node: CallExpression, rewriter: Rewriter): string {
  return rewriter.inside(node, (child) => {
    if (child === node.callee) return undefined;
    const dots = child.type === "SpreadElement" ? "..." : "";
    const site = rewriter.site(child, {
      operator: "",
      linked: rewriter.origins.mayBeRemainder(child),
    });
    return dots + rewriter.hook("printed", site, `(${rewriter.code(child).slice(dots.length)})`);
  });
}

function methodCall(node: CallExpression, method: string, rewriter: Rewriter): string | undefined {
  const { callee, arguments: [first] } = node, { tree } = rewriter;
  if (callee.type !== "MemberExpression" || callee.object.type === "Super") return undefined;
  const siteOf = (lax?: boolean): string =>
    rewriter.site(callee.property, { operator: method === "map" ? "Number" : method, lax });
  const on = (object: string) => (child: AnyNode): string | undefined =>
    child === callee ? `(${object}).${method}` : undefined;
  const sorts = SORTS.test(method);
  if ((sorts && !first) || /^(un)?shift$/.test(method)) {
    const object = `(${rewriter.code(callee.object)})`;
    return rewriter.inside(node, on(rewriter.hook(sorts ? "sorted" : "shifted", siteOf(), object)));
  }
  const hook = first && hookFor(method, first, tree);
  if (!hook) return undefined;
  // `fill([]).map(() => [])` only makes room.
  const parent = tree.parent(node);
  const site = siteOf(parent.type === "MemberExpression" && tree.text(parent.property) === "map");
  const object = rewriter.hold(callee.object);
  return rewriter.inside(
    node,
    (child) =>
      child === first
        ? rewriter.hook(hook, site, object.name, `(${rewriter.code(first)})`)
        : on(object.load)(child),
  );
}

// The hook that sees the object and the first argument of a call of `method`.
function hookFor(method: string, first: AnyNode, tree: Tree): Hook | undefined {
  if (first.type === "SpreadElement") return undefined;
  if (method === "fill") return "filled";
  if (method === "map") return "mapping";
  if (TAKES_KEY.test(method)) return "keyed";
  if (SORTS.test(method) && isPredicate(first)) return "misordered";
  const ofKit = first.type === "Identifier" && tree.builtIn(first);
  return method === "reduce" && /^(gcd|lcm|min|max)$/.test(ofKit || "") ? "reduced" : undefined;
}

function isPredicate(node: AnyNode): boolean {
  return isFunction(node) && /^[<>]=?$/.test(operatorOf(node.body));
}

function withArgument(
  node: CallExpression | NewExpression,
  i: number,
  wrap: (code: string) => string,
  rewriter: Rewriter,
): string | undefined {
  if (node.arguments.some(({ type }) => type === "SpreadElement")) return undefined;
  return rewriter.inside(
    node,
    (child) => child === node.arguments[i] ? wrap(`(${rewriter.code(child)})`) : undefined,
  );
}

// The call, with each argument that is no spread kept in one of `names`.
function holdingArguments(
  node: CallExpression | NewExpression,
  rewriter: Rewriter,
): { code: string; names: string[] } {
  const names: string[] = [];
  const code = rewriter.inside(node, (child) => {
    if (child === node.callee || child.type === "SpreadElement") return undefined;
    const { load, name } = rewriter.hold(child);
    names.push(name);
    return load;
  });
  return { code, names };
}
