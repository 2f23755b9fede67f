import assert from "node:assert/strict";
import { Random, SparseTable } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { rangesOf } from "./model.ts";

const arrays = fc.array(fc.integer(), { maxLength: 35, size: "max" });
property("a sparse table gives every range's product, in order", [arrays], (values) => {
  const lows = SparseTable.min(values), highs = SparseTable.max(values);
  const texts = SparseTable.of(values.map(String), { identity: "", combine: (a, b) => a + b });
  const widen = (x: number) => Number.isFinite(x) ? BigInt(x) * (2n ** 31n + 1n) : x;
  const wideLows = SparseTable.min(values.map(widen)),
    wideHighs = SparseTable.max(values.map(widen));
  for (const [l, r] of rangesOf(values.length)) {
    const part = values.slice(l, r);
    assert.equal(lows.prod(l, r), Math.min(...part));
    assert.equal(highs.prod(l, r), Math.max(...part));
    assert.equal(wideLows.prod(l, r), widen(Math.min(...part)));
    assert.equal(wideHighs.prod(l, r), widen(Math.max(...part)));
    assert.equal(texts.prod(l, r), part.join(""));
  }
}, 80);

Deno.test("a sparse table refuses NaN and a bad range", () => {
  assert.throws(() => SparseTable.min([NaN]), /NaN/);
  assert.throws(() => SparseTable.min([1]).prod(0, 2), /range/);
});

Deno.test("a sparse table of many blocks gives every range's product", () => {
  for (const n of [48, 81, 128, 150]) {
    const text = new Random(n).string(n, "abcdefgh");
    const table = SparseTable.of(text, { identity: "", combine: (a, b) => a + b });
    for (const [l, r] of rangesOf(n)) assert.equal(table.prod(l, r), text.slice(l, r));
  }
});
