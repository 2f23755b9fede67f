import { type Checker, convolution, Modular } from "../../../mod.ts";

export const check: Checker = ({ input, output }) => {
  const mod = new Modular(998244353), n = input.int(), f = input.ints(n), first = output.int();
  if (first === -1) {
    // The lowest term decides, by Euler's criterion.
    const low = f.findIndex(Boolean);
    const exists = low < 0 || low % 2 === 0 && mod.pow(f[low], mod.modulus >> 1) === 1;
    return exists ? "there is a root" : undefined;
  }
  const root = [first, ...output.ints(n - 1)], square = convolution(root, root, mod);
  if (root.some((term) => term !== mod.of(term))) return "a term is no residue";
  const wrong = f.findIndex((term, i) => term !== square[i]);
  if (wrong >= 0) return `term ${wrong} of the square is ${square[wrong]}, not ${f[wrong]}`;
};
