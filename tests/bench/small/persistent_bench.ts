// On five items, the plain way to keep a version is to copy it.

import * as kit from "../../../mod.ts";
import { small } from "./small.ts";

const five = (random: kit.Random) => random.ints(5, 0, 100);
const total = (xs: number[]) => xs.reduce((a, b) => a + b, 0);

small("PersistentArray", five, (xs, hold) => {
  const next = hold(kit.PersistentArray.from(xs).clone());
  next.set(1, 7);
  return next.get(1) + next.get(2);
}, (xs, hold) => total(hold([[...xs], xs.with(1, 7)])[1].slice(1, 3)));

small(
  "PersistentQueue",
  five,
  (xs, hold) => hold(new kit.PersistentQueue(xs).clone()).popFront(),
  (xs, hold) => hold([[...xs], [...xs]])[1].shift()!,
);

for (const Groups of [kit.UndoUnionFind, kit.PersistentUnionFind]) {
  small(Groups.name, five, (xs, hold) => {
    const groups = hold(new Groups(5));
    xs.forEach((x, i) => groups.merge(i, x % 5));
    return groups.groupCount;
  }, (xs, hold) => {
    const versions = hold([[0, 1, 2, 3, 4]]);
    xs.forEach((x, i) => {
      const labels = versions[i];
      versions.push(labels.map((label) => label === labels[i] ? labels[x % 5] : label));
    });
    return new Set(versions[5]).size;
  });
}
