export { arithmetic, computed, converted, quotient, remainder } from "./arithmetic.ts";
export { bits } from "./bits.ts";
export {
  filled,
  keyed,
  keys,
  misordered,
  ranged,
  reduced,
  shifted,
  sorted,
  spread,
} from "./collections.ts";
export { equated, ordered } from "./comparisons.ts";
export { missed } from "./missing.ts";
export { printed } from "./printing.ts";
export { copied, isTyped, mapping, stored } from "./stores.ts";
