import type { Random } from "../../../../mod.ts";

// Every getter, setter, conversion and call leaves a mark, so a change in order or count shows.
// The text of a function is the one thing that any build changes, so it is hidden.
const PRELUDE = `
const { toString } = Function.prototype;
Function.prototype.toString = () => "f";
const marks = [], mark = (what, value) => (marks.push(what), value);
const text = (v) => typeof v === "function" ? "function " + v.name : typeof v === "object" && v
  ? Object.prototype.toString.call(v) + (v.length ?? "") : typeof v + " " + (Object.is(v, -0) ? "-0" : String(v));
const attempt = (act) => { try { marks.push(text(act.call(o, 4))); } catch (e) { marks.push(e.name); } };
let x = 3, y = 2 ** 53, s = "7", b = 5n, u;
const a = [1, 2.5, 3], t = new Int32Array(3), w = new BigInt64Array(2), grid = [[1, 2], [3]];
const v = { valueOf: () => mark("valueOf", 6) };
const o = { n: 1, get g() { return mark("get", x++); }, set g(to) { mark("set " + text(to)); },
  m(...all) { return mark("m " + (this === o) + all.length, all[0]); } };
for (const name of ["sort", "fill", "map", "set", "shift", "line", "has"]) o[name] = o.m;
const p = new Proxy({ 0: 1 }, { get: (q, k) => mark("get " + String(k), q[k]), set: (q, k, to) => mark("set " + String(k), (q[k] = to, true)) });
class Base { get h() { return mark("h", this.k); } set h(to) { mark("h=" + text(to)); } }
`;

const ATOMS =
  `0 1 -1 2 31 40 0.5 1e18 987654321 NaN 3n "a" "4" null undefined true x y s b u v a t o
  o.g o.n this.n z z (()=>1) (class{}) arguments[0]`.split(/\s+/);
const BINARY = "+ - * / % ** & | ^ << >> >>> < <= > >= === !== == != && || ?? ,".split(" ");
const ASSIGN = "= = += -= *= /= %= &= |= ^= <<= >>= >>>= ||= &&= ??=".split(" ");

/** A script that logs the outcome of many random expressions, and all their effects in order. */
export function randomProgram(random: Random, statements: number) {
  const key = (depth: number) =>
    random.chance(0.6)
      ? random.pick(["0", "1", "3", "-1", '"g"', "x % 3"])
      : `mark("key", (${value(depth)}) ? 0 : 1)`;
  const element = (depth: number) =>
    `${random.pick(["a", "t", "w", "o", "p", "grid[0]", "u", 'mark("object", a)', "s"])}[${
      key(depth)
    }]`;
  const target = (depth: number) =>
    random.chance(0.5)
      ? element(depth)
      : random.pick(["x", "y", "s", "u", "z", "o.g", "this.n", "p.q"]);
  function value(depth: number): string {
    if (depth-- <= 0) return `(${random.pick(ATOMS)})`;
    const next = () => `(${value(depth - random.int(0, 2))})`;
    return random.pick([
      ...Array(5).fill(() => {
        const operator = random.pick(BINARY);
        // A small right side keeps bigints small.
        return `${next()} ${operator} ${
          /\*\*|<<|>>/.test(operator) ? random.pick(["2", "3n", "33", "v"]) : next()
        }`;
      }),
      ...Array(2).fill(() => {
        const operator = random.pick(ASSIGN);
        return `${target(depth)} ${operator} ${/<<|>>/.test(operator) ? "3" : next()}`;
      }),
      () => random.pick([`${target(depth)}++`, `--${target(depth)}`]),
      () => `${random.pick(["-", "+", "~", "~~", "!", "typeof "])}${next()}`,
      () => element(depth),
      () => `delete p[${key(depth)}]`,
      () => `${next()} ? ${next()} : ${next()}`,
      () => `o["m"](${next()}, ...[${next()}])`,
      () => `o["m"]\`\${${next()}}\``,
      () =>
        `${random.pick(["u", "grid", "o"])}?.[${key(depth)}]${
          random.pick(["", `[${key(depth)}]`, ".sort()", "?.(1)"])
        }`,
      () => `${random.pick(["o", "[3, 20]", "t"])}.${random.pick(["sort", "shift"])}()`,
      () =>
        `${random.pick(["o", "[3, 20]", "new Set()"])}.${
          random.pick(["fill", "has", "line", "set"])
        }(${next()}, ${next()})`,
      () => `${random.pick(["t", "a", "o"])}.map(function (z) { return ${next()}; }, o)`,
      () =>
        `${
          random.pick(["Math.max", "Number", "Math.pow", "BigInt", "parseInt", "Int32Array.of"])
        }(${next()}, ${next()})`,
      () => `new Int32Array([${next()}])[0]`,
      () => `[${target(depth)}, { n: ${target(depth)} = ${next()} }] = [${next()}, {}]`,
      () => `((z, q = ${next()}) => ${next()} + q)(${next()})`,
      () => `(() => ({ z, r: ${next()} }))().r`,
      () => `[...function* (z) { yield ${next()} + (yield ${next()}); }.call(this, 2)].length`,
      () =>
        `new (class extends Base { #c = 1 + z; k = z * 2; static { x %= 99; }
        f(z) { this.#c += ${next()}; super.h += 1; super["h"]++; return this.#c; } })().f(z)`,
      () => `(function f(z) { return z > 0 ? z * f(z - 1) + z : 1; })(3)`,
    ])();
  }
  const lines = random.array(
    statements,
    () =>
      `attempt(function (z) { ${random.chance(0.3) ? '"use strict"; ' : ""}return (${
        value(3)
      }); }); s = String(text(s)).slice(-2);`,
  );
  return `${PRELUDE}${
    lines.join("\n")
  }\nFunction.prototype.toString = toString;\nconsole.log(marks, [x, y, u, ...a, ...t, ...w].map(text));`;
}
