// The watched forms of arithmetic, bit operations and comparisons.

import type { AnyNode, BinaryExpression, UnaryExpression } from "acorn";
import { isArithmetic } from "./precision.ts";
import type { Held, Rewriter } from "./rewriter.ts";
import { numberIn, operandsOf, operatorOf, type Tree } from "./tree.ts";

/** The code that tests whether `name` holds NaN, or a number past 2^53 - 1 in size. */
export function isUnsafe(name: string): string {
  return `typeof ${name} === "number" && !(${name} < ${2 ** 53} && ${name} > ${-(2 ** 53)})`;
}

/** A binary operation. */
export function binary(node: BinaryExpression, rewriter: Rewriter): string | undefined {
  const { operator, left, right } = node;
  if (/^([<>]=?|[!=]==?)$/.test(operator)) return comparison(node, rewriter);
  if (/^in/.test(operator) || (operator === "+" && isText(node))) return undefined;
  return operation(node, rewriter.hold(left), rewriter.hold(right), rewriter);
}

/** The operation of `node`, which may be an assignment, on `a` and `b`. */
export function operation(node: AnyNode, a: Held, b: Held, rewriter: Rewriter): string {
  const operator = operatorOf(node), result = rewriter.temporary();
  const check = /^[-+*/%]/.test(operator) ? arithmeticCheck : bitCheck;
  const test = check(node, a, b, result, rewriter);
  return `(${result} = ${a.load} ${operator} ${b.load}, ${test}, ${result})`;
}

/** The code that checks the `result` of the arithmetic of `node`, or of its `++` or `--`. */
export function arithmeticCheck(
  node: AnyNode,
  a: Held,
  b: Held,
  result: string,
  rewriter: Rewriter,
): string {
  const { origins, precision } = rewriter;
  const operator = node.type === "UpdateExpression" ? node.operator[0] : operatorOf(node);
  const operands = node.type === "UpdateExpression" ? [node.argument] : operandsOf(node);
  const site = rewriter.site(operands.at(-1)!, {
    operator,
    patient: precision.mayRound(node),
    lax: origins.isGuarded(node),
    linked: operands.some(origins.mayBeElement),
  });
  const values = [site, a.name, b.name, result];
  if (operator === "%") {
    const sign = origins.isRawRemainder(node) ? `${result} < 0 || ` : "";
    return `(${sign}${result} !== ${result} || ${isUnsafe(a.name)}) && ${
      rewriter.hook("remainder", ...values)
    }`;
  }
  if (operator === "/") {
    const rounded = isArithmetic(operands[0]) ? ` || ${isUnsafe(a.name)}` : "";
    return `(${result} !== ${result}${rounded}) && ${rewriter.hook("quotient", ...values)}`;
  }
  return `${isUnsafe(result)} && ${rewriter.hook("arithmetic", ...values)}`;
}

function bitCheck(node: AnyNode, a: Held, b: Held, result: string, rewriter: Rewriter): string {
  const { origins, tree, words } = rewriter,
    operator = operatorOf(node);
  const operands = operandsOf(node), wraps = words.wraps(node);
  const site = rewriter.site(operands[1], {
    operator,
    wraps,
    patient: words.unsigned,
    lax: b.literal === 0 || origins.isGuarded(node),
    linked: operands.some(origins.mayBeElement),
    mask: words.setsBit(node) ? 2 ** 32 - 1 : maskOf(node, tree),
  });
  const tests = [a, b].filter(({ literal }) => literal === undefined || (literal | 0) !== literal)
    .map(({ name }) => wraps ? `${name} === void 0` : isNoWord(name));
  if (!wraps && operator.length > 1) {
    const lost = operator === "<<" ? ` || ${result} >> ${b.name} !== ${a.name}` : "";
    tests.push(`typeof ${b.name} === "number" && (${b.name} >>> 5 !== 0${lost})`);
  }
  return `(${tests.join(" || ") || 0}) && ${rewriter.hook("bits", site, a.name, b.name, result)}`;
}

function isNoWord(name: string): string {
  return `(typeof ${name} === "number" ? !(${name} < ${
    2 ** 31
  } && ${name} >= ${-(2 ** 31)}) : ${name} === void 0)`;
}

/** `~x`, `~~x`, `+x` and `-x`. */
export function unary(node: UnaryExpression, rewriter: Rewriter): string | undefined {
  const { operator, argument } = node, { origins, tree, words } = rewriter;
  if (!/^[-+~]$/.test(operator) || (argument.type === "Literal" && operator !== "~")) {
    return undefined;
  }
  const twice = operator === "~" && argument.type === "UnaryExpression" &&
    argument.operator === "~";
  const operand = twice ? argument.argument : argument, linked = origins.mayBeElement(operand);
  const a = rewriter.hold(operand), result = rewriter.temporary();
  const applied = twice ? "~~" : operator, lax = twice || origins.isGuarded(node);
  let test;
  if (operator === "~") {
    // Under `&`, the high bits that `~` loses are cleared or reported there.
    const wraps = words.wraps(node) || operatorOf(tree.parent(node)) === "&";
    const site = rewriter.site(node, {
      operator: applied,
      wraps,
      lax,
      linked,
      patient: words.unsigned,
    });
    test = `${isNoWord(a.name)} && ${rewriter.hook("bits", site, a.name, "0", result)}`;
  } else {
    const site = rewriter.site(node, { operator, lax, linked, patient: true });
    test = `${isUnsafe(result)} && ${rewriter.hook("converted", site, a.name, result)}`;
  }
  return `(${result} = ${applied}${a.load}, ${test}, ${result})`;
}

function comparison(node: BinaryExpression, rewriter: Rewriter): string | undefined {
  const { operator, left, right } = node, { origins, tree } = rewriter, sides = [left, right];
  const ordering = /^[<>]/.test(operator);
  if (!ordering && sides.some(isNoNumber)) return undefined;
  const a = rewriter.hold(left), b = rewriter.hold(right), result = rewriter.temporary();
  const site = rewriter.site(right, {
    operator,
    linked: (ordering || !comparesNeighbours(node, tree)) && sides.some(origins.mayBeElement),
    patient: !sides.some(({ type }) => type === "ArrayExpression"),
  });
  const names = [a, b].filter(({ literal }) => literal === undefined).map(({ name }) => name);
  const tests = ordering
    ? names.map((name) =>
      `${name} === void 0 || typeof ${name} === "object" || ${name} !== ${name}`
    )
    : [
      `typeof ${a.name} === "number" ? typeof ${b.name} !== "number" : typeof ${a.name} !== "string"`,
    ];
  if (ordering && sides.some(isArithmetic)) {
    tests.push(`${isUnsafe(a.name)} && ${a.name} === ${b.name}`);
  }
  const hook = rewriter.hook(ordering ? "ordered" : "equated", site, a.name, b.name);
  return `(${result} = ${a.load} ${operator} ${b.load}, (${
    tests.join(" || ") || 0
  }) && ${hook}, ${result})`;
}

// `a[i] === a[i + 1]` and `s[i - 1] === t[j - 1]` count on a read past an end being equal to nothing.
function comparesNeighbours({ left, right }: BinaryExpression, tree: Tree): boolean {
  if (left.type !== "MemberExpression" || right.type !== "MemberExpression") return false;
  return tree.variable(left) === tree.variable(right) ||
    [left, right].every(({ property }) => tree.text(property).endsWith(" - 1"));
}

// The bits of `node` that a `&` around it keeps, as far as the text shows.
function maskOf(node: AnyNode, tree: Tree): number | undefined {
  const shiftsLeft = operatorOf(node) === "<<";
  const user = tree.above(node, (outer) => !shiftsLeft || !/^[|^]$/.test(operatorOf(outer)));
  if (operatorOf(user) !== "&") return undefined;
  // A mask of more than 31 bits is reported at the `&` itself.
  return operandsOf(user).map(numberIn).find(Boolean) ?? (shiftsLeft ? 2 ** 31 - 1 : undefined);
}

function isText(node: AnyNode): boolean {
  if (node.type === "Literal") return typeof node.value === "string";
  return node.type === "TemplateLiteral" ||
    (operatorOf(node) === "+" && operandsOf(node).some(isText));
}

// Whether `node` is plainly a string, a boolean, `null` or `undefined`.
function isNoNumber(node: AnyNode): boolean {
  if (node.type === "Literal") return !/^(number|bigint)$/.test(typeof node.value);
  if (node.type === "UnaryExpression") return /^(void|typeof|!)$/.test(node.operator);
  return isText(node) || (node.type === "Identifier" && node.name === "undefined");
}
