// The three first problems as they are usually solved in JavaScript: the input split into strings,
// nested arrays, and `shift`.

const MOVES = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/** ABC007 C, taking from the frontier with `shift` (breadth first) or `pop` (depth first). */
export function usualGridSearch(text: string, take: "shift" | "pop") {
  const tokens = text.trim().split(/\s+/), [, , sy, sx, gy, gx] = tokens.slice(0, 6).map(Number);
  const rows = tokens.slice(6).map((row) => row.split(""));
  const distances = rows.map((row) => row.map(() => Infinity)), frontier = [[sy - 1, sx - 1]];
  distances[sy - 1][sx - 1] = 0;
  while (frontier.length > 0) {
    const [y, x] = frontier[take]()!;
    for (const turn of [0, 1, 3, 2]) {
      const ny = y + MOVES[turn][0], nx = x + MOVES[turn][1];
      if (rows[ny]?.[nx] !== "." || distances[ny][nx] <= distances[y][x] + 1) continue;
      distances[ny][nx] = distances[y][x] + 1;
      frontier.push([ny, nx]);
    }
  }
  const steps = distances[gy - 1][gx - 1];
  return steps < Infinity ? steps : -1;
}

/** MAZE's cost, a step at a time over position, heading, run length and whether a star was seen. */
export function usualMaze(text: string) {
  const tokens = text.trim().split(/\s+/), k = Number(tokens[2]), rows = tokens.slice(3);
  const startY = rows.findIndex((row) => /[>v<^]/.test(row)),
    startX = rows[startY].search(/[>v<^]/);
  const seen = rows.map((row) => row.split("").map((): boolean[] => []));
  const queue = [[startY, startX, ">v<^".indexOf(rows[startY][startX]), 0, 0, 0]];
  while (queue.length > 0) {
    const [y, x, heading, length, starred, steps] = queue.shift()!;
    if (rows[y][x] === "G" && starred) return steps;
    for (const turn of length >= k && rows[y][x] !== "G" ? [0, 1, 3] : [0]) {
      const h = (heading + turn) % 4, ny = y + MOVES[h][0], nx = x + MOVES[h][1];
      const cell = rows[ny]?.[nx] ?? "#", run = turn ? 1 : Math.min(k, length + 1);
      const star = cell === "*" ? 1 : starred, state = 8 * run + 2 * h + star;
      if (cell === "#" || seen[ny][nx][state]) continue;
      seen[ny][nx][state] = true;
      queue.push([ny, nx, h, run, star, steps + 1]);
    }
  }
  return -1;
}
