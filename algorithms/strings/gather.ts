/** Fills `into` with the `values` at the first of `indices`. Unchecked. */
export function gather(values: Int32Array, indices: ArrayLike<number>, into: Int32Array): void {
  for (let i = 0; i < into.length; i++) into[i] = values[indices[i]];
}
