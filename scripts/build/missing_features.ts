import type { TargetName } from "../workspace/problem.ts";

/** What a runtime does not have. */
export interface Missing {
  /** Global names, and dotted paths from one. */
  readonly globals: readonly string[];
  readonly methods: readonly string[];
  /** Built-in modules. */
  readonly modules: readonly string[];
}

function missing(globals: string, methods: string, modules: string, ...more: Missing[]): Missing {
  const all = (names: string, kind: keyof Missing): string[] => [
    ...names.split(/\s+/).filter(Boolean),
    ...more.flatMap((other) => other[kind]),
  ];
  return {
    globals: all(globals, "globals"),
    methods: all(methods, "methods"),
    modules: all(modules, "modules"),
  };
}

const NOT_BUN = missing("Bun", "", "");
const NOT_DENO = missing("Deno", "", "");
const BUN_1_2 = missing("Temporal Iterator.concat", "", "");
const DENO_2_4 = missing(
  "Math.sumPrecise Uint8Array.fromBase64 Uint8Array.fromHex",
  "getOrInsert getOrInsertComputed toBase64 toHex setFromBase64 setFromHex",
  "",
  BUN_1_2,
  NOT_BUN,
);
const NODE_22 = missing(
  `Float16Array Math.f16round Promise.try RegExp.escape Error.isError Atomics.pause DisposableStack
   AsyncDisposableStack prompt alert confirm self addEventListener Worker`,
  "getFloat16 setFloat16",
  "",
  DENO_2_4,
  NOT_DENO,
);
const NODE_18 = missing(
  `crypto navigator Iterator Object.groupBy Map.groupBy Array.fromAsync Promise.withResolvers
   process.getBuiltinModule`,
  `toSorted toReversed toSpliced with isWellFormed toWellFormed union intersection difference
   symmetricDifference isSubsetOf isSupersetOf isDisjointFrom toArray take drop transfer
   transferToFixedLength`,
  "",
  NODE_22,
);
const NODE_15 = missing(
  `structuredClone performance atob btoa fetch Blob Response ReadableStream WritableStream
   TextDecoderStream TextEncoderStream Object.hasOwn`,
  "at findLast findLastIndex",
  "readline/promises stream/consumers stream/web",
  NODE_18,
);

/** What the oldest runtime of the `node` target lacks. Some judges have it all, so it may be used. */
export const NODE_12: Missing = missing(
  "WeakRef FinalizationRegistry AggregateError Promise.any AbortController EventTarget",
  "replaceAll",
  "fs/promises timers/promises stream/promises assert/strict",
  NODE_15,
);

/** What each judge's runtime lacks of what a newer Deno, Node or Bun offers. */
export const MISSING: Readonly<Record<TargetName, Missing>> = {
  "atcoder": DENO_2_4,
  "atcoder-node": NODE_22,
  "atcoder-bun": missing("", "", "", BUN_1_2, NOT_DENO),
  "codeforces": NODE_15,
  "library-checker": NOT_BUN,
  "node": NODE_18,
};
