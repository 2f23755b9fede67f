export { argsort, sort } from "./sort.ts";
