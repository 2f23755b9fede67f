/** Shortest distances by brute force: every `[from, to, weight]` is relaxed until nothing changes. */
export function relaxAll(size: number, edges: number[][], sources: number[]) {
  const distances: number[] = Array.from(
    { length: size },
    (_, v) => sources.includes(v) ? 0 : Infinity,
  );
  for (let changed = true; changed;) {
    changed = false;
    for (const [from, to, weight = 1] of edges) {
      if (distances[from] + weight >= distances[to]) continue;
      distances[to] = distances[from] + weight;
      changed = true;
    }
  }
  return distances;
}

/** The edges between the cells of `rows` that are a move apart and are not `#`. */
export function gridEdges(rows: string[], moves = [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
  const width = rows[0].length, open = (y: number, x: number) => (rows[y]?.[x] ?? "#") !== "#";
  return rows.flatMap((row, y) =>
    [...row].flatMap((_, x) =>
      moves.filter(([dy, dx]) => open(y, x) && open(y + dy, x + dx))
        .map(([dy, dx]) => [y * width + x, (y + dy) * width + x + dx])
    )
  );
}
