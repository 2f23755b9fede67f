export { Modular } from "./modular.ts";
