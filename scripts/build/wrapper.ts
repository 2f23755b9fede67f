// A build is one function. There V8 can tell which of esbuild's `var`s never change, and folds them
// into optimised code; at the top level it assumes that any may. Its parameters give the program
// what Node gives a script, on every runtime.

/** What a program needs of the function around it. */
export interface Needs {
  readonly strict: boolean;
  readonly awaits: boolean;
  /** Whether the runtime takes the file for an ES module, as Deno does. */
  readonly asModule: boolean;
  /** Whether the program must be a string, since a module could not even parse it. */
  readonly quoted: boolean;
  /** The names that it uses without declaring them. */
  readonly globals: ReadonlySet<string>;
  /** Those of them that it assigns. */
  readonly assigned: ReadonlySet<string>;
  /** What it imports of the packages that the judge supplies. */
  readonly external: readonly string[];
}

/** The variable that stands for `import.meta` in the main module. */
export const MAIN_META = "__main";

const BUILT_IN = "process.getBuiltinModule(id)";
const REQUIRE = `typeof require === "function" ? require : (id) => ${BUILT_IN}`;
const FILE = 'typeof __filename === "string" ? __filename : process.argv[1]';
const FOLDER = `(${REQUIRE})("path").dirname(${FILE})`;
const URL = `(${REQUIRE})("url").pathToFileURL(${FILE}).href`;

const OPTIONAL = {
  module: 'typeof module === "object" ? module : {}',
  __filename: FILE,
  __dirname: FOLDER,
  [MAIN_META]: `{\n  filename: ${FILE},\n  dirname: ${FOLDER},\n  url: ${URL},\n}`,
};

/** Globals of Deno's that ignore an assignment, and that a Node script may take for its own. */
const READ_ONLY = ["caches", "closed", "crypto", "location", "navigator", "self"];

/** The text before and after a program, in a file that begins with the lines of `header`. */
export function wrapper(header: readonly string[], needs: Needs): [before: string, after: string] {
  const { strict, awaits, asModule, quoted, globals, assigned } = needs;
  const external = asModule ? needs.external : [];
  const imports = external.map((id, i) => `import * as package${i} from ${JSON.stringify(id)};`);
  const table = external.map((id, i) => `${JSON.stringify(id)}: package${i}`).join(", ");
  const given = [
    ["require", table ? `(id) => ({ ${table} })[id] ?? ${BUILT_IN}` : REQUIRE],
    ...Object.entries(OPTIONAL).filter(([name]) => globals.has(name)),
    ...READ_ONLY.filter((name) => !strict && assigned.has(name)).map((name) => [name, "undefined"]),
  ];
  const above = [...header, ...imports], values = given.map(([, value]) => value).join(", ");
  const start = `${awaits ? "async " : ""}function (${given.map(([name]) => name).join(", ")}) {`;
  const lines = (...texts: string[]): string => texts.map((text) => `${text}\n`).join("");
  // Bun heeds the directive only at the top of a file.
  if (strict) above.push('"use strict";');
  // In a trace Bun would give a bare call the place of the program's last line.
  const call = `.call(void 0, ${values});`;
  if (strict || !asModule) return [lines(...above, `(${start}`), lines(`})${call}`)];
  // The options keep each place in a trace where it is in the file.
  above.push("// A module is always strict, so the script is run anew, by the rules of a script.");
  const [open, close] = quoted ? ["`(", ")`"] : ['"(" + ', ' + ")"'];
  return [
    lines(...above, `process.getBuiltinModule("vm").runInThisContext(${open}${start}`),
    lines(`}${close}, { filename: Deno.mainModule, lineOffset: ${above.length} })${call}`),
  ];
}
