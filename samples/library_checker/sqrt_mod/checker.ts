import { type Checker, Modular } from "../../../mod.ts";

export const check: Checker = ({ input, output }) => {
  for (const [y, p] of input.rows(input.int(), 2)) {
    const x = output.int(), mod = new Modular(p);
    if (x === -1) {
      // By Euler's criterion.
      if (y === 0 || mod.pow(y, p >> 1) === 1) return `${y} has a root modulo ${p}`;
    } else if (x !== mod.of(x) || mod.mul(x, x) !== y) return `${x} is no root of ${y} modulo ${p}`;
  }
};
