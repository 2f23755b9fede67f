export { Binomials } from "./binomials.ts";
export { type Congruence, crt, invMod, powMod } from "./congruences.ts";
export { Modular } from "./modular.ts";
