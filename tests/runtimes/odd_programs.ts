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
  "console.log(Boolean(it[key]));",
  "it.borrowed = it[key]; console.log(it.borrowed(...args));",
  "const { [key]: method } = it; console.log(!method);",
  "console.log(!Reflect.get(it, key));",
  "const has = (object, name) => !!object[name]; console.log(has(it, key));",
  "const rows = [[]]; rows[0].push(it); for (const [one] of rows) console.log(!one[key]);",
  "new Map([[key, it]]).forEach((one, name) => console.log(!one[name]));",
  "class Box { constructor(...all) { this.all = all; } get first() { return this.all[0]; } } console.log(!new Box(it).first[key]);",
  "function* each() { yield it; } console.log(!each().next().value[key]);",
  "(async () => it)().then((one) => console.log(!one[`${key}`]));",
  "try { throw { it }; } catch ({ it: one }) { console.log(!one[key]); }",
  "function look() { return arguments[0][key]; } console.log(!look(it));",
  "class Mine extends Class {} console.log(!make(Mine)[key]);",
];

/** Programs that use the kit in odd ways, by what they do. */
export function oddPrograms(seed: number) {
  const random = new Random(seed);
  return Object.fromEntries(WAYS.map((way) => {
    const [file, name, made, method, args] = SUBJECTS[random.int(0, SUBJECTS.length)];
    const key = `String.fromCharCode(${[...method].map((letter) => letter.charCodeAt(0))})`;
    const source = `import { ${name} as Class } from "${new URL(`../../${file}`, import.meta.url)}";
      const make = (Kind) => new Kind(${made}), it = make(Class), key = ${key}, args = [${args}];
      ${way}`;
    return [`${name}.${method}: ${way}`, source];
  }));
}
