// The composition of a queue of maps ax + b.

import { FoldingDeque, Modular, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const mod = new Modular(998244353), readMap = () => ({ a: input.int(), b: input.int() });
  const maps = new FoldingDeque({
    identity: { a: 1, b: 0 },
    combine: (f, g) => ({ a: mod.mul(g.a, f.a), b: mod.add(mod.mul(g.a, f.b), g.b) }),
  });
  for (let queries = input.int(); queries > 0; queries--) {
    const type = input.int();
    if (type === 0) maps.pushBack(readMap());
    else if (type === 1) maps.popFront();
    else {
      const { a, b } = maps.allProd();
      out.line(mod.add(mod.mul(a, input.int()), b));
    }
  }
}

if (import.meta.main) run(solve);
