// How a person plans: a few promising lines, a few moves deep, and never past a card that turns up.

import { type Action, MOST_ACTIONS, NO_ACTION, TURN } from '../search/engine.ts';
import { mix } from '../search/transposition-table.ts';
import type { SeenEngine } from './seen-engine.ts';

export interface Skill {
  /** How many actions it looks ahead, not counting cards that are safe to send up. */
  readonly depth: number;
  /** How many lines it follows up at each step. */
  readonly width: number;
  /** As a share of the engine's. */
  readonly noise: number;
}

/** A person who is stuck looks this many actions further, along so many times the lines. */
const WHEN_STUCK = { deeper: 2, wider: 2 };

const MOST_NODES = 2048;
const MOST_WORDS = 40;
const SLOTS = 2 * MOST_NODES;
// No look ahead pauses, so all can share these.
const words = new Int32Array((MOST_NODES + 1) * MOST_WORDS);
const parents = new Int16Array(MOST_NODES);
const actions = new Int32Array(MOST_NODES);
/** By node: its score as a step on the way, and as the end of a plan. Infinity where it is neither. */
const promise = new Float64Array(MOST_NODES);
const worth = new Float64Array(MOST_NODES);
const hashes = new Int32Array(SLOTS);
const stamps = new Int32Array(SLOTS);
const listed = new Int32Array(MOST_ACTIONS);
let stamp = 0;

/**
 * Every plan leaves less work, or as much and a better position, so following them cannot go in
 * circles. Its noise depends only on the seed and on how a position looks, so two games that meet go
 * on alike, which makes the chances of neighbouring positions easy to compare.
 */
export class Planner {
  /** How many positions it has judged. */
  positions = 0;
  private size = 0;
  private readonly engine: SeenEngine;
  private readonly skill: Skill;
  private readonly seed: number;

  constructor(engine: SeenEngine, skill: Skill, seed: number) {
    this.engine = engine;
    this.skill = skill;
    this.seed = seed;
  }

  /** Makes the next plan's actions, and returns them. None means that it gives up. */
  step(): Action[] {
    const [line = []] = this.choices(1);
    for (const action of line) this.engine.play(action);
    return line;
  }

  /** Up to so many plans, which start differently, the best first. A turn is one if there is no better. */
  choices(count: number): Action[][] {
    const { engine, skill } = this;
    engine.look();
    const safe = engine.safeAction();
    if (safe !== NO_ACTION) return [[safe]];
    const mayTurn = engine.mayTurn();
    this.grow(skill.depth, skill.width, false);
    const plans = this.best(count);
    if (mayTurn && plans.length < count) plans.push([TURN]);
    if (plans.length === count) return plans;
    this.grow(skill.depth + WHEN_STUCK.deeper, skill.width * WHEN_STUCK.wider, true);
    const others = this.best(count).filter(([first]) => plans.every((plan) => plan[0] !== first));
    return plans.concat(others).slice(0, count);
  }

  /** A beam search. One who `isStuck` takes any step forward, however bad it looks. */
  private grow(depth: number, width: number, isStuck: boolean): void {
    const { engine, seed } = this;
    const noise = this.skill.noise * engine.noise;
    const [score, work] = [judgementOf(engine), engine.workLeft()];
    stamp++;
    this.size = 0;
    this.isNew();
    this.size = 1;
    promise[0] = 0;
    for (let level = 1, first = 0; level <= depth; level++) {
      const end = this.size;
      for (let lines = 0; lines < width; lines++) {
        const parent = least(promise, first, end);
        if (parent < 0) break;
        promise[parent] = Infinity;
        engine.load(words, parent * MOST_WORDS);
        const count = Math.min(engine.listChoices(listed), MOST_NODES - this.size);
        for (let index = 0; index < count; index++) {
          if (index > 0) engine.load(words, parent * MOST_WORDS);
          const isOpen = advanceSeen(engine, listed[index] as Action);
          if (!this.isNew()) continue;
          const node = this.size++;
          const [judged, left] = [judgementOf(engine), engine.workLeft()];
          const opinion = judged + level + (noise * mix(judged * 64, left, seed, 0)) / 2 ** 32;
          const isBetter = judged + level < score;
          const isPlan = left < work ? isBetter || isStuck : left === work && isBetter;
          parents[node] = parent;
          actions[node] = listed[index] as Action;
          promise[node] = isOpen ? opinion : Infinity;
          worth[node] = isPlan ? opinion : Infinity;
        }
      }
      first = end;
    }
    this.positions += this.size;
    engine.load(words, 0);
  }

  /** Saves the engine's position as the next node, and tells whether this search has yet to meet it. */
  private isNew(): boolean {
    const { engine } = this;
    const at = this.size * MOST_WORDS;
    engine.save(words, at);
    let hash = 0;
    for (let word = engine.keyWords - 1; word >= 0; word--) {
      hash = Math.imul(hash ^ (words[at + word] as number), 0x9e37_79b1);
      hash ^= hash >>> 15;
    }
    // The hash covers unseen cards, so a collision must not evict: the plan would depend on them.
    let slot = hash & (SLOTS - 1);
    for (; stamps[slot] === stamp; slot = (slot + 1) & (SLOTS - 1))
      if (hashes[slot] === hash) return false;
    stamps[slot] = stamp;
    hashes[slot] = hash;
    return true;
  }

  private best(count: number): Action[][] {
    const { engine } = this;
    const plans: Action[][] = [];
    while (plans.length < count) {
      const end = least(worth, 1, this.size);
      if (end < 0) break;
      worth[end] = Infinity;
      const chosen: Action[] = [];
      for (let node = end; node > 0; node = parents[node] as number)
        chosen.push(actions[node] as Action);
      if (plans.some(([first]) => first === chosen.at(-1))) continue;
      const plan: Action[] = [];
      for (const action of chosen.reverse()) advanceSeen(engine, action, plan);
      engine.load(words, 0);
      plans.push(plan);
    }
    return plans;
  }
}

/** Rounded, since the order in which an engine adds its terms can depend on unseen cards. */
function judgementOf(engine: SeenEngine): number {
  return Math.round(engine.judge() * 1024) / 1024;
}

/** Plays an action and then every seen card that is safe. False once a card has turned up. */
function advanceSeen(engine: SeenEngine, action: Action, made?: Action[]): boolean {
  for (let next = action; next !== NO_ACTION; next = engine.safeAction()) {
    engine.play(next);
    made?.push(next);
    if (engine.showsNew()) return false;
  }
  return true;
}

/** The index of the lowest finite score in a range, or -1. */
function least(scores: Float64Array, first: number, end: number): number {
  let best = -1;
  let lowest = Infinity;
  for (let index = first; index < end; index++) {
    if ((scores[index] as number) >= lowest) continue;
    lowest = scores[index] as number;
    best = index;
  }
  return best;
}
