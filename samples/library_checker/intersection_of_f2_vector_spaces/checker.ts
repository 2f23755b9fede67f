import { type Checker, XorBasis } from "../../../mod.ts";

export const check: Checker = ({ input, output }) => {
  for (let cases = input.int(); cases > 0; cases--) {
    const u = input.ints(input.int()), v = input.ints(input.int());
    const x = new XorBasis(u), y = new XorBasis(v);
    const count = output.int(), right = x.size + y.size - new XorBasis([...u, ...v]).size;
    if (count !== right) return `the basis has ${count} vectors, not ${right}`;
    const basis = output.ints(count), stray = basis.find((w) => w < 0 || !x.has(w) || !y.has(w));
    if (stray !== undefined) return `${stray} is not in both spaces`;
    if (new XorBasis(basis).size < count) return "the vectors are dependent";
  }
};
