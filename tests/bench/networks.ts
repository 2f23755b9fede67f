import { Random } from "../../algorithms/random/random.ts";

/** Layers of `width` vertices, between a source and a sink: rows of `[from, to, capacity, cost]`. */
export function layered(layers: number, width: number) {
  const random = new Random(1), source = layers * width, sink = source + 1;
  const inner = random.array(4 * (source - width), (i) => {
    const from = i >> 2, to = from - from % width + width + random.int(0, width);
    return [from, to, random.int(1, 100), random.int(0, 1e6)];
  });
  const ends = random.array(width, (v) => [[source, v, 200, 0], [source - 1 - v, sink, 200, 0]]);
  return { source, sink, edges: inner.concat(ends.flat()) };
}
