import assert from "node:assert/strict";
import { Annealing, beamSearch, Deadline, Random } from "../../../mod.ts";

const soon = (seconds: number) => new Deadline(new Deadline(0).elapsed() + seconds);

Deno.test("a deadline counts from the start of the process, not from its making", () => {
  const now = performance.now() / 1000, past = new Deadline(now), far = new Deadline(now + 1000);
  assert.deepEqual([past.passed(), past.remaining(), far.passed()], [true, 0, false]);
  assert.ok(far.elapsed() >= now && far.remaining() <= 1000 && far.remaining() > 900);
  for (const bad of [-1, NaN, Infinity, undefined, "2"]) {
    assert.throws(() => new Deadline(bad as number), /^RangeError: Cannot/);
  }
});

Deno.test("annealing takes exactly its steps, and cools geometrically", () => {
  for (const steps of [0, 1, 7, 1001, 200_003]) {
    const annealing = new Annealing({ hot: 100, cold: 1, steps });
    let count = 0;
    for (; annealing.next(); count++) {
      assert.ok(Math.abs(Math.log10(annealing.temperature) - 2 * (1 - count / steps)) < 0.005);
    }
    assert.deepEqual([count, annealing.steps, annealing.progress], [steps, steps, 1]);
    assert.equal(annealing.next(), false);
  }
});

Deno.test("annealing takes every gain, and a loss with Boltzmann's chance", () => {
  const annealing = new Annealing({ hot: 10, cold: 10, steps: 1 });
  const share = (gain: number) =>
    Array.from({ length: 20_000 }).filter(() => annealing.accepts(gain)).length / 20_000;
  assert.deepEqual([0, 3, Infinity, -1000, -Infinity].map(share), [1, 1, 1, 0, 0]);
  for (const loss of [1, 10, 30]) assert.ok(Math.abs(share(-loss) - Math.exp(-loss / 10)) < 0.01);
  for (const bad of [NaN, undefined, 1n]) assert.throws(() => annealing.accepts(bad as number));
});

/** A deadline on a clock that the test moves. */
class Stopwatch extends Deadline {
  now = 0;
  override elapsed() {
    return this.now;
  }
}

Deno.test("annealing begins hot however late, and slow steps do not overrun the deadline", () => {
  for (const step of [1e-6, 1e-4, 0.05]) {
    const deadline = new Stopwatch(2), annealing = new Annealing({ hot: 8, cold: 2, deadline });
    deadline.now = 1.5;
    let middle = 0;
    for (; annealing.next(); deadline.now += step) {
      if (annealing.steps === 1) assert.equal(annealing.temperature, 8);
      if (deadline.now < 1.7501) middle = annealing.temperature;
    }
    assert.ok(Math.abs(middle - 4) < 0.01 && deadline.now >= 2 && deadline.now < 2.001 + step);
  }
  assert.equal(new Annealing({ hot: 1, cold: 1, deadline: new Deadline(0) }).next(), false);
});

Deno.test("annealing refuses options that make no sense", () => {
  const deadline = soon(1);
  const lengths = [{}, { steps: 1, deadline }, { steps: 0.5 }, { steps: -1 }, { deadline: 1.9 }];
  const heats = [{ cold: 0 }, { cold: 3 }, { hot: undefined }, { hot: Infinity }, { start: 1 }];
  for (const options of [...lengths, ...heats.map((heat) => ({ ...heat, steps: 1 }))]) {
    assert.throws(() => new Annealing({ hot: 2, cold: 1, ...options } as never), /Cannot/);
  }
});

Deno.test("beam search keeps what sorting every turn's offers would", () => {
  for (let seed = 0; seed < 500; seed++) {
    const random = new Random(seed), n = random.int(1, 30), hashed = random.chance();
    const width = random.int(1, 12), depth = random.int(0, 9), goal = random.int(0, 3 * n);
    const edges = random.array(
      n,
      () => random.array(random.int(0, 6), () => [random.int(0, n), random.int(-4, 5) / 2]),
    );
    let beam = [{ at: 0, score: 0, moves: [] as number[] }];
    for (let turn = 0; turn < depth && !beam.some(({ at }) => at === goal); turn++) {
      const next = beam.flatMap(({ at, score, moves }) =>
        edges[at].map(([at, gain], i) => ({ at, score: score + gain, moves: [...moves, ~i] }))
      ).sort((a, b) => b.score - a.score)
        .filter(({ at }, i, all) => !hashed || all.findIndex((other) => other.at === at) === i);
      if (!next.length) break;
      beam = next.slice(0, width);
    }
    let made = 0;
    const { state, score, moves } = beamSearch({
      width,
      depth,
      create: () => (made++, { at: 0, score: 0, turns: 0 }),
      expand({ at, score, turns }, offer, turn) {
        assert.equal(turn, turns);
        edges[at].forEach(([to, gain], i) =>
          hashed ? offer(~i, score + gain, (to - 9) * 2 ** 40) : offer(~i, score + gain)
        );
      },
      advance(next, { at, score }, move, turn) {
        const [to, gain] = edges[at][~move];
        Object.assign(next, { at: to, score: score + gain, turns: turn + 1 });
      },
      isGoal: ({ at }) => at === goal,
    });
    assert.deepEqual({ at: state.at, score, moves }, beam.find(({ at }) => at === goal) ?? beam[0]);
    assert.ok(made <= 2 * width);
  }
});

const wide = {
  width: 1000,
  depth: 100,
  create: () => ({}),
  expand(_: object, offer: (move: number, score: number, hash?: number) => void) {
    for (let move = 0; move < 50; move++) offer(move, move);
  },
  advance() {},
};

Deno.test("a beam narrows to use its time, and finishes every turn even when late", () => {
  for (const [seconds, least, most] of [[1, 0.9, 1.01], [0, 0, 0.11]]) {
    const deadline = new Stopwatch(seconds);
    const expand: typeof wide.expand = (...args) => (deadline.now += 0.001, wide.expand(...args));
    assert.equal(beamSearch({ ...wide, expand, deadline }).moves.length, 100);
    assert.ok(deadline.now > least && deadline.now < most, `${deadline.now}`);
  }
});

Deno.test("beam search refuses what would give a wrong answer", () => {
  const shared = {}, offers = [[0.5, 0], [0, NaN], [0, 1n], [0, 0, 2 ** 53], [0, 0, undefined]];
  const changes = [
    ...[{ width: 0 }, { depth: Infinity }, { depth: 1e6 }, { deadline: 2 }, { beam: 1 }],
    ...[{ create: () => 0 }, { create: () => shared }],
    ...offers.map((args) => ({ expand: (_: object, offer: () => void) => offer(...args as []) })),
  ];
  for (const change of changes) {
    assert.throws(() => beamSearch({ ...wide, ...change } as never), /^RangeError: Cannot/);
  }
});
