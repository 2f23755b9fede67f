import { checkNumber, refuse } from "../internal/checks.ts";
import { cells as column, int32s } from "../internal/slab.ts";
import { modularOf } from "../modular/modular.ts";
import type { Columns, FieldMonoid, LazyFieldMonoid, NumberFields } from "./monoid.ts";
import { CACHED, checkProduct, copyNode, type LinkedNodes, repeatFirst } from "./nodes.ts";

/**
 * The nodes of a monoid with fields. The fields of a node lie side by side, those of its action
 * first: each column is a view that starts a cell later, and a place is `node * stride`. These are
 * closures because V8 then compiles the columns into the monoid's functions as constants.
 */
export function fieldNodes<T extends NumberFields<T>, Action extends NumberFields<Action>>(
  count: number,
  monoid: FieldMonoid<T>,
  lazy?: LazyFieldMonoid<T, Action>,
  earlier?: Float64Array | Int32Array,
): LinkedNodes<T, Action> {
  const { identity, combine, apply, compose } = monoid as LazyFieldMonoid<T, Action>;
  const fields = fieldsOf(identity), actionFields = lazy ? fieldsOf(lazy.noAction) : [];
  const actionSize = actionFields.length, stride = actionSize + fields.length;
  const mod = monoid.modulus === undefined ? undefined : modularOf(monoid.modulus);
  // The last node is where a value is gathered, so that a bad field stores nothing.
  const last = count * stride, cells = mod ? int32s(last + stride) : column(false, last + stride);
  const columns = columnsOf(cells, [...actionFields, ...fields]) as Columns<T & Action>;

  function store<Value extends NumberFields<Value>>(
    at: number,
    names: (keyof Value)[],
    value: Value,
  ): void {
    for (let i = 0; i < names.length; i++) {
      const field = value?.[names[i]];
      cells[last + i] = mod ? mod.of(field) : checkNumber(field);
    }
    for (let i = 0; i < names.length; i++) cells[at + i] = cells[last + i];
  }

  store(actionSize, fields, identity);
  if (lazy) store(0, actionFields, lazy.noAction);
  if (earlier) cells.set(earlier);
  else repeatFirst(cells, stride, last);
  const nodes = {
    read(node, into = { ...identity }) {
      for (let i = 0; i < fields.length; i++) {
        const field = checkProduct(cells[node * stride + actionSize + i]);
        if (mod && mod.of(field) !== field) {
          refuse("give the result", `the monoid left ${String(fields[i])} outside [0, modulus)`);
        }
        into[fields[i]] = field as T[keyof T];
      }
      return into;
    },
    write: (node, value) => store(node * stride + actionSize, fields, value),
    combine: (to, left, right) => void combine(columns, to * stride, left * stride, right * stride),
    copy: (to, from) => copyNode(cells, stride, to, from),
    grown: (count) => fieldNodes(count, monoid, lazy, cells),
    prefetch(leaf) {
      let sum = 0;
      for (let node = leaf; node > CACHED; node >>= 1) {
        sum += cells[(node & ~1) * stride] + cells[((node | 1) + 1) * stride - 1];
      }
      // The sum is stored only so that the loads are not optimized away.
      cells[last] = sum;
    },
  } as LinkedNodes<T, Action>;
  // Closures are most of the memory of a small tree, so one without actions has none for them.
  if (!lazy) return nodes;

  // Whether the action at a place differs from the one that does nothing, which node 0 keeps.
  const acts = (at: number): boolean => {
    for (let i = 0; i < actionSize; i++) if (cells[at + i] !== cells[i]) return true;
    return false;
  };

  return {
    read: nodes.read,
    write: nodes.write,
    combine: nodes.combine,
    copy: nodes.copy,
    grown: nodes.grown,
    prefetch: nodes.prefetch,
    commute: false,
    writeAction: (node, action) => store(node * stride, actionFields, action),
    clearAction(node) {
      for (let i = 0; i < actionSize; i++) cells[node * stride + i] = cells[i];
    },
    receive(node, count, from, length, stale) {
      if (!acts(from * stride)) return;
      for (; count > 0; count--, node ^= 1) {
        if (node !== stale) apply(columns, node * stride, from * stride, length);
        if (length > 1) compose(columns, node * stride, from * stride);
      }
    },
    combineUnder(to, left, right, from, length) {
      combine(columns, to * stride, left * stride, right * stride);
      if (acts(from * stride)) apply(columns, to * stride, from * stride, length);
    },
  };
}

function fieldsOf<T extends NumberFields<T>>(model: T): (keyof T)[] {
  const fields = Object.keys(model ?? {}) as (keyof T)[];
  if (fields.length === 0) refuse("use the monoid", "its identity or noAction has no fields");
  return fields;
}

function columnsOf(cells: Float64Array | Int32Array, names: PropertyKey[]): unknown {
  const columns: Record<PropertyKey, unknown> = {};
  names.forEach((name, i) => {
    if (names.indexOf(name) < i) {
      refuse("use the monoid", "an element and an action have a field of the same name");
    }
    columns[name] = cells.subarray(i);
  });
  return columns;
}
