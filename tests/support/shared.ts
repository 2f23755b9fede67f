import { existsSync } from "node:fs";
import { join } from "node:path";

/** The folder of outside test data beside the checkout. Tests that need it are ignored without it. */
export const shared = join(import.meta.dirname!, "../../../shared");

export const hasShared = existsSync(join(shared, "library_checker"));
