import { Random } from "../../mod.ts";

/** `n` first values, and `n` operations: a kind below `kinds`, a range `[l, r)` and a value `x`. */
export function operations(n: number, kinds = 2, limit = 1e9) {
  return () => {
    const random = new Random(1);
    const steps = random.array(n, () => {
      const a = random.int(0, n), b = random.int(0, n), kind = random.int(0, kinds);
      return { kind, l: Math.min(a, b), r: Math.max(a, b) + 1, x: random.int(0, limit) };
    });
    return { n, values: random.ints(n, 0, limit), steps };
  };
}

export type Operations = ReturnType<ReturnType<typeof operations>>;
