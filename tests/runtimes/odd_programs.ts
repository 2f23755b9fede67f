import { Random } from "../../algorithms/random/random.ts";

/** The file of a class, its name, its arguments, then a method and that method's arguments. */
const SUBJECTS = [
  ["algorithms/collections/deque.ts", "Deque", "", "pushFront", "4"],
  ["algorithms/collections/deque.ts", "Deque", "[1, 2]", "popBack", ""],
  ["algorithms/collections/sorted_set.ts", "SortedSet", "[3, 1]", "delete", "3"],
  ["algorithms/collections/union_find.ts", "UnionFind", "3", "groups", ""],
  ["algorithms/ranges/fenwick_tree.ts", "FenwickTree", "[1, 2, 3]", "sum", "1, 3"],
  ["io/reader.ts", "Reader", '"15 2.5"', "bigint", ""],
  ["io/reader.ts", "Reader", '"1.5 2.5"', "floats", "2"],
];

/** Ways to reach the method `key` of `it`, an instance of `Class`, that no search for its name finds. */
const WAYS = [
  "console.log(it[key](...args));",
  "console.log(it?.[key]?.(...args));",
  "const method = it[key]; console.log(method.apply(it, args));",
  "const { [key]: method } = it; console.log(method.call(it, ...args));",
  "const give = (method) => method.bind(it); console.log(give(it[key])(...args));",
  "console.log(key in it);",
  "method = it[key]; console.log(method.call(it, ...args)); var method;",
  "console.log(typeof it[key]);",
  "console.log(typeof Reflect.get(it, key));",
  "console.log([].map(it[key], it));",
  "console.log(Reflect.apply(Reflect.get(it, key), it, args));",
  "console.log(Object.getOwnPropertyNames(Class.prototype).includes(key));",
  "console.log(Boolean(Object.getPrototypeOf(it)[key]));",
  "class Mine extends Class { go() { return this[key](...args); } } console.log(make(Mine).go());",
  "class Mine extends Class { go() { return super[key](...args); } } console.log(make(Mine).go());",
  "console.log(new Function('it', 'args', `return it.${key}(...args)`)(it, args));",
  "const all = new Proxy({}, { get: (_, name) => it[name].bind(it) }); console.log(all[key](...args));",
];

/** Ways that call nothing by a computed name, where only the pieces of the name give it away. */
const PIECEWISE = [
  "console.log(Boolean(it[key]));",
  "it.borrowed = it[key]; console.log(it.borrowed(...args));",
];

/** Programs that use the kit in odd ways, by what they do. */
export function oddPrograms(seed: number) {
  const random = new Random(seed);
  return Object.fromEntries([...WAYS, ...PIECEWISE].map((way) => {
    const [file, name, made, method, args] = SUBJECTS[random.int(0, SUBJECTS.length)];
    const cut = random.int(1, method.length);
    const key = PIECEWISE.includes(way)
      ? `["${method.slice(0, cut)}", "${method.slice(cut)}"].join("")`
      : `String.fromCharCode(${[...method].map((letter) => letter.charCodeAt(0))})`;
    const source = `import { ${name} as Class } from "${new URL(`../../${file}`, import.meta.url)}";
      const make = (Kind) => new Kind(${made}), it = make(Class), key = ${key}, args = [${args}];
      ${way}`;
    return [`${name}.${method}: ${way}`, source];
  }));
}
