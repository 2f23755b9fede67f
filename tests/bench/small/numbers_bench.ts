import { gcd } from "../../../mod.ts";
import { small } from "./small.ts";

const euclid = (a: number, b: number): number => b ? euclid(b, a % b) : a;

small("gcd", (random) => random.ints(2, 1, 1e9), ([a, b]) => gcd(a, b), ([a, b]) => euclid(a, b));
