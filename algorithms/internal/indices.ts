/** The integers in `[0, length)`, in order, written to `all`. */
export function indices(length: number, all: Int32Array = new Int32Array(length)): Int32Array {
  for (let i = 0; i < length; i++) all[i] = i;
  return all;
}
