import { type Checker, factorize, powMod } from "../../../mod.ts";

export const check: Checker = ({ input, output }) => {
  for (const p of input.bigints(input.int())) {
    const root = output.bigint();
    if (root < 1n || root >= p) return `${root} is not in [1, ${p})`;
    if (factorize(p - 1n).some((prime) => powMod(root, (p - 1n) / prime, p) === 1n)) {
      return `${root} is no primitive root of ${p}`;
    }
  }
};
