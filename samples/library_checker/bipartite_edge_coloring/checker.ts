import type { Checker } from "../../../mod.ts";

export const check: Checker = ({ input, output }) => {
  const [left, right, m] = input.ints(3), count = output.int();
  const colorsAt = Array.from({ length: left + right }, () => new Set<number>());
  for (const [i, [u, v]] of input.rows(m, 2).entries()) {
    const color = output.int();
    if (color < 0 || color >= count) return `colour ${color} does not exist`;
    for (const colors of [colorsAt[u], colorsAt[left + v]]) {
      if (colors.has(color)) return `edge ${i} meets another of its colour`;
      colors.add(color);
    }
  }
  const least = colorsAt.reduce((most, colors) => Math.max(most, colors.size), 0);
  if (count !== least) return `${least} colours are enough`;
};
