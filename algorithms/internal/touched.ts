/**
 * Returns `array`, which is new, after touching all of it. Use it where a large array is read before
 * it is written: the system would otherwise map each page twice, first as shared zeros.
 */
export function touched<T extends Int32Array | Float64Array | Uint8Array>(array: T): T {
  array.fill(0);
  return array;
}
