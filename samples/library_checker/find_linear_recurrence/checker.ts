import { type Checker, convolution, findRecurrence } from "../../../mod.ts";

const P = 998244353;

export const check: Checker = ({ input, output, expected }) => {
  const a = input.ints(input.int()), d = output.int();
  const least = expected ? expected.int() : findRecurrence(a, P).length;
  if (d !== least) return `the least length is ${least}, not ${d}`;
  const coefficients = output.ints(d), predicted = convolution(a, [0, ...coefficients], P);
  if (coefficients.some((c) => c < 0 || c >= P)) return "a coefficient is no residue";
  const wrong = a.findIndex((term, i) => i >= d && term !== predicted[i]);
  if (wrong >= 0) return `term ${wrong} does not follow the recurrence`;
};
