import assert from "node:assert/strict";

/** Asserts that `draw` has exactly `outcomes` results, each within five deviations of its share. */
export function assertEven(outcomes: number, draw: () => unknown) {
  const share = 1000, counts = new Map<string, number>();
  for (let i = 0; i < outcomes * share; i++) {
    const outcome = String(draw());
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  assert.equal(counts.size, outcomes);
  for (const [outcome, count] of counts) {
    assert.ok(Math.abs(count - share) < 5 * Math.sqrt(share), `${outcome} came ${count} times`);
  }
}
