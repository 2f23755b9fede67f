import type { Checker } from "../../../mod.ts";
import { checkerOf } from "../eulerian_trail_directed/checker.ts";

export const check: Checker = checkerOf(false);
