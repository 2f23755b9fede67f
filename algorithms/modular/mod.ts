export { Binomials } from "./binomials.ts";
export { type Congruence, crt, invMod, powMod } from "./congruences.ts";
export { Modular } from "./modular.ts";
export { sqrtMod } from "./square_root.ts";
export { CompositeBinomials } from "./composite_binomials.ts";
export { kthRootMod } from "./kth_root.ts";
export { discreteLog } from "./logarithm.ts";
export { multiplicativeOrder, primitiveRoot } from "./order.ts";
export { powerTower, tetration } from "./towers.ts";
