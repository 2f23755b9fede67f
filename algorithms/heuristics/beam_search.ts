import { checkOptions } from "../internal/arguments.ts";
import { checkNumber, checkSize, refuse } from "../internal/checks.ts";
import { Candidates } from "./candidates.ts";
import { checkDeadline, type Deadline } from "./deadline.ts";

/** A problem for `beamSearch`. A state is an object or a typed array, which is used again and again. */
export interface BeamOptions<State> {
  /** The most states that a turn keeps. */
  readonly width: number;
  /** The most turns. */
  readonly depth: number;
  /** Narrows the beam, down to one state, so that the last turn ends by this moment. */
  readonly deadline?: Deadline;
  /** Makes a new copy of the starting state. It is called at most 2 × `width` times. */
  create(): State;
  /**
   * Offers each move from `state`: a 32-bit integer, with the whole score of the state that it
   * leads to, where more is better. Of a turn's offers with one `hash`, a safe integer, only the
   * best is kept.
   */
  expand(
    state: State,
    offer: (move: number, score: number, hash?: number) => void,
    turn: number,
  ): void;
  /** Overwrites all of `next` with what `state` becomes by `move`. */
  advance(next: State, state: State, move: number, turn: number): void;
  /** Ends the search at the first turn that keeps such a state. */
  isGoal?(state: State): boolean;
}

/** The best state of the last turn, or the best goal. */
export interface BeamResult<State> {
  readonly state: State;
  /** The score that it was offered with; 0 for the starting state. */
  readonly score: number;
  /** The moves that lead to it. */
  readonly moves: number[];
}

/**
 * Keeps the `width` best states of each turn, until `depth` turns are done, a goal is kept or no
 * move is offered. Only the states that are kept are made, and a turn allocates nothing.
 * O(log width) at most for each offer, and 8 bytes for each of `width × depth`, up to 2^28 of them.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * // From 1 to 100, by adding 1 or by doubling.
 * const after = (x: number, move: number) => move ? 2 * x : x + 1;
 * const { moves } = beamSearch({
 *   width: 50,
 *   depth: 20,
 *   create: () => ({ x: 1 }),
 *   expand({ x }, offer) {
 *     for (let move = 0; move < 2; move++) {
 *       if (after(x, move) <= 100) offer(move, after(x, move), after(x, move));
 *     }
 *   },
 *   advance: (next, { x }, move) => next.x = after(x, move),
 *   isGoal: ({ x }) => x === 100,
 * });
 * assert.deepEqual([moves.length, moves.reduce(after, 1)], [8, 100]);
 * ```
 */
export function beamSearch<State extends object>(options: BeamOptions<State>): BeamResult<State> {
  checkOptions(options, "width", "depth", "deadline", "create", "expand", "advance", "isGoal");
  const { width, depth, deadline, create, expand, advance, isGoal } = options;
  checkSize(width), checkSize(depth), checkDeadline(deadline);
  if (width < 1 || width * depth > 2 ** 28) {
    refuse(`search ${width} wide and ${depth} deep`, "it needs 1 <= width <= 2^28 / depth");
  }
  let beam = [create()], spare: State[] = [];
  if (Object(beam[0]) !== beam[0]) refuse("search", "a state must be an object or a typed array");
  // For each turn and each rank in it: the rank of the state before, and the move.
  const steps = new Int32Array(2 * width * depth), scores = new Float64Array(width);
  const candidates = new Candidates();
  let turn = 0, size = 1, parent = 0, goal = isGoal?.(beam[0]) ? 0 : -1;

  function offer(move: number, score: number, hash?: number): void {
    if ((move | 0) !== move) refuse(`offer move ${move}`, "it is not a 32-bit integer");
    const hashed = arguments.length > 2;
    if (hashed && !Number.isSafeInteger(hash)) refuse(`use hash ${hash}`, "it is no safe integer");
    candidates.add(parent, move, checkNumber(score), hashed ? hash! : NaN);
  }

  // The seconds that are left, and a running mean of those that a state takes.
  let left = deadline?.remaining() ?? 0, cost = 0;
  for (; turn < depth && goal < 0; turn++) {
    for (parent = 0; parent < size; parent++) expand(beam[parent], offer, turn);
    let allowed = width;
    if (deadline) {
      const now = deadline.remaining();
      cost += ((left - now) / size - cost) / Math.min(turn + 1, 4);
      left = now;
      allowed = left > 0 ? Math.max(1, Math.min(width, left / (depth - turn) / cost) | 0) : 1;
    }
    const at = 2 * width * turn, kept = candidates.take(allowed, steps, at, scores);
    if (kept === 0) break;
    for (size = 0; size < kept && goal < 0; size++) {
      if (size === spare.length) spare.push(create());
      const next = spare[size], state = beam[steps[at + 2 * size]];
      if (next === state) refuse("search", "create must make a new state each time");
      advance(next, state, steps[at + 2 * size + 1], turn);
      if (isGoal?.(next)) goal = size;
    }
    const old = beam;
    beam = spare;
    spare = old;
  }

  const best = Math.max(goal, 0), moves: number[] = [];
  for (let rank = best; turn-- > 0; rank = steps[2 * (width * turn + rank)]) {
    moves.push(steps[2 * (width * turn + rank) + 1]);
  }
  return { state: beam[best], score: scores[best], moves: moves.reverse() };
}
