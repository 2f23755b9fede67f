// The composition of a deque of maps ax + b.

import { FoldingDeque, Modular, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const mod = new Modular(998244353), readMap = () => ({ a: input.int(), b: input.int() });
  const maps = new FoldingDeque({
    identity: { a: 1, b: 0 },
    combine: (f, g) => ({ a: mod.mul(g.a, f.a), b: mod.add(mod.mul(g.a, f.b), g.b) }),
  });
  for (let queries = input.int(); queries > 0; queries--) {
    const type = input.int();
    if (type === 0) maps.pushFront(readMap());
    else if (type === 1) maps.pushBack(readMap());
    else if (type === 2) maps.popFront();
    else if (type === 3) maps.popBack();
    else {
      const { a, b } = maps.allProd();
      out.line(mod.add(mod.mul(a, input.int()), b));
    }
  }
}

if (import.meta.main) run(solve);
