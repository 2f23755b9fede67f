/** Up to three of `names` that `typed` may stand for, the likeliest first. */
function nearest(typed: string, names: Iterable<string>): string[] {
  const word = typed.toLowerCase(), slack = Math.min(2, Math.floor(word.length / 2));
  const distanceTo = (name: string): number => {
    if (name.startsWith(word)) return 0.5;
    // The last part of a path or of `Class.method` may be all that was typed.
    const slips = Math.min(...[name, name.split(/[/.]/).at(-1)!].map((n) => editDistance(word, n)));
    return name.includes(word) ? Math.min(slips, slack) : slips;
  };
  const ranked = [...new Set(names)].map((name) => ({ name, far: distanceTo(name.toLowerCase()) }))
    .filter(({ far }) => far <= Math.max(slack, 0.5)).sort((a, b) => a.far - b.far);
  return ranked.filter(({ far }) => far === ranked[0].far).slice(0, 3).map(({ name }) => name);
}

/** The end of a message about `typed`: ". Did you mean …?" if any of `names` is near, else `otherwise`. */
export function didYouMean(typed: string, names: Iterable<string>, otherwise = ""): string {
  const near = nearest(typed, names);
  return near.length ? `. Did you mean ${near.join(" or ")}?` : otherwise;
}

/** How many letters must be added, dropped, changed or swapped with a neighbour. */
function editDistance(a: string, b: string): number {
  // rows[i][j] is the distance between the first i of `a` and the first j of `b`.
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 0; i < a.length; i++) {
    const row = rows[i], next = rows[i + 1] = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swap = a[i] === b[j - 1] && a[i - 1] === b[j] ? rows[i - 1][j - 1] + 1 : Infinity;
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + +(a[i] !== b[j]), swap));
    }
  }
  return rows[a.length][b.length];
}
