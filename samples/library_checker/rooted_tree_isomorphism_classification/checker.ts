import type { Checker } from "../../../mod.ts";

// From the leaves up, the numbers are right if they match the lists of the children's numbers.
export const check: Checker = ({ input, output }) => {
  const n = input.int(), parents = [-1, ...input.ints(n - 1)];
  const count = output.int(), numbers = output.ints(n), children = parents.map((): number[] => []);
  const numberOf = new Map<string, number>(), shapeOf = new Map<number, string>();
  for (let v = n - 1; v >= 0; v--) {
    const shape = children[v].sort((a, b) => a - b).join(), number = numbers[v];
    if (number < 0 || number >= count) return `${number} is not in [0, ${count})`;
    if ((numberOf.get(shape) ?? number) !== number) return `subtree ${v} is parted from its like`;
    if ((shapeOf.get(number) ?? shape) !== shape) {
      return `subtree ${v} is unlike the rest of ${number}`;
    }
    numberOf.set(shape, number);
    shapeOf.set(number, shape);
    if (v > 0) children[parents[v]].push(number);
  }
  if (count !== shapeOf.size) return `there are ${shapeOf.size} shapes, not ${count}`;
};
