export { Binomials } from "./binomials.ts";
export { type Congruence, crt, invMod, powMod } from "./congruences.ts";
export { Modular } from "./modular.ts";
export { sqrtMod } from "./square_root.ts";
