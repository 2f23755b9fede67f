// Where the code shows that it works on 32-bit words on purpose: hashes, generators and bitsets.

import type { AnyNode } from "acorn";
import type { Flows } from "./flows.ts";
import { numberIn, operandsOf, operatorOf, type Tree } from "./tree.ts";

const SHIFT = /^(<<|>>>?)$/;
const BITWISE = /^([&|^]|<<|>>>?)$/;
/** The operators whose low 32 bits depend on nothing but those of their operands, and shifts. */
const WORDWISE = /^([-+*&|^]|<<|>>>?)$/;

/** Tells which operations are meant to wrap. */
export class Words {
  /** Whether the code keeps unsigned words, whose sign comes and goes. */
  readonly unsigned: boolean;
  readonly #tree: Tree;
  readonly #isWord: (value: AnyNode) => boolean;
  /** The text of each `i` of an `i >> 5`. */
  readonly #bitPositions = new Set<string>();

  constructor(tree: Tree, flows: Flows) {
    this.#tree = tree;
    const nodes = [...tree.own];
    this.unsigned = nodes.some((node) =>
      tree.builtIn(node) === "Uint32Array" || this.#by(node, />>>/) === 0
    );
    for (const node of nodes.filter((node) => this.#by(node, />>/) === 5)) {
      this.#bitPositions.add(tree.text(operandsOf(node)[0]));
    }
    const word = (node: AnyNode, isMarked: (variable: AnyNode) => boolean): boolean =>
      isMarked(node) || this.#isImul(node) || this.#mixed(node, flows).length > 0 ||
      (node.type === "UnaryExpression" && word(node.argument, isMarked)) ||
      // A few bits of a word are an ordinary number.
      (WORDWISE.test(operatorOf(node)) && !(this.#by(node, /&/)! < 2 ** 31) &&
        operandsOf(node).some((side) => word(side, isMarked)));
    this.#isWord = flows.spread(word, nodes.flatMap((node) => this.#mixed(node, flows)));
  }

  /** Whether the bit operation `node` is meant to keep only 32 bits. */
  wraps(node: AnyNode): boolean {
    const tree = this.#tree, parent = tree.parent(node);
    if (this.#isWord(node) || this.#isCast(node) || this.#isWordShift(node)) return true;
    // The last step of the usual population count.
    if (operandsOf(node).some((side) => this.#by(side, /\*/) === 0x01010101)) return true;
    if (operandsOf(node).some((side) => this.#isWordShift(side))) return true;
    if (this.#isImul(parent)) return true;
    // No one means `1 << 40`, wherever it goes.
    if (this.#by(node, SHIFT)! > 31) return false;
    const onward = WORDWISE.test(operatorOf(parent)) || parent.type === "UnaryExpression";
    return onward && this.wraps(parent);
  }

  /** Whether `node` is the shift of `words[i] |= 1 << k` or its like, where bit 31 is no sign. */
  setsBit(node: AnyNode): boolean {
    const parent = this.#tree.parent(node);
    return this.unsigned && operatorOf(node) === "<<" && parent.type === "AssignmentExpression" &&
      /^[|^]=$/.test(parent.operator) && parent.left.type === "MemberExpression";
  }

  /** Whether storing `value` in an array of words is meant to wrap. */
  storeWraps(value: AnyNode): boolean {
    const bitwise = BITWISE.test(operatorOf(value)) ||
      (value.type === "UnaryExpression" && value.operator === "~");
    return bitwise || this.#isWord(value);
  }

  // The literal right operand of `node`, if its operator is one of `operators`.
  #by(node: AnyNode, operators: RegExp): number | undefined {
    return operators.test(operatorOf(node)) ? numberIn(operandsOf(node)[1]) : undefined;
  }

  #isImul(node: AnyNode): boolean {
    return node.type === "CallExpression" && this.#tree.builtIn(node.callee) === "Math.imul";
  }

  // `h * 31 + c | 0`, `h |= 0` and `x >>> 0`; but not `x / 2 | 0`, which means to round down.
  #isCast(node: AnyNode): boolean {
    const [value] = operandsOf(node), unsigned = this.#by(node, />>>/) === 0;
    if (!unsigned && this.#by(node, /\|/) !== 0 && this.#by(node, /&/) !== 0xffffffff) return false;
    if (operatorOf(value) === "/") return false;
    return unsigned || node.type === "AssignmentExpression" || WORDWISE.test(operatorOf(value));
  }

  // A shift by `i & 31`, by `32 - k`, or by an `i` whose word is `i >> 5`.
  #isWordShift(node: AnyNode): boolean {
    if (!SHIFT.test(operatorOf(node))) return false;
    const count = operandsOf(node)[1];
    return this.#by(count, /&/) === 31 || this.#by(count, /%/) === 32 ||
      (operatorOf(count) === "-" && numberIn(operandsOf(count)[0]) === 32) ||
      this.#bitPositions.has(this.#tree.text(count));
  }

  // The variable that `node` mixes with a shift of itself, as in `x ^= x << 13` and `(h << 5) - h`;
  // or whose shift it keeps for a later `^`.
  #mixed(node: AnyNode, flows: Flows): AnyNode[] {
    if (!(this.#by(node, SHIFT)! > 1)) return [];
    const tree = this.#tree, parent = tree.parent(node), [shifted] = operandsOf(node);
    const other = operandsOf(parent).find((side) => side !== node);
    const isSame = (side: AnyNode): boolean => tree.text(side) === tree.text(shifted);
    const rotates = !!other && operatorOf(parent) === "|" &&
      this.#by(node, SHIFT)! + this.#by(other, SHIFT)! === 32;
    const mixes = !!other && /^[-+^]$/.test(operatorOf(parent)) &&
      (isSame(other) || (operatorOf(other) === "^" && operandsOf(other).some(isSame)));
    const uses = operatorOf(node) === "<<" ? flows.usesOf(flows.destinationOf(node)) : [];
    const kept = uses.length > 0 && uses.every((use) => operatorOf(tree.parent(use)) === "^");
    return rotates || mixes || kept ? [shifted] : [];
  }
}
