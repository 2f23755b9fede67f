/**
 * Where to cut two or more items `[l, r)` so that the sides weigh most nearly the same, given the
 * total weight before each. Cutting so again and again leaves an item O(log(total / weight)) deep.
 */
export function halfway(totals: ArrayLike<number>, l: number, r: number): number {
  let middle = l + 1;
  while (middle < r - 1 && totals[middle] + totals[middle + 1] < totals[l] + totals[r]) middle++;
  return middle;
}
