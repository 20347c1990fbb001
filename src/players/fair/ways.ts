// A way is a series of moves that ends as the reserve's top card leaves.

import { type Code, firstBit, nextUp, secondBit } from './card-sets.ts';
import { promiseOf } from './promise.ts';
import { Queue } from './queue.ts';
import { heldBy, type Setting, Sketch } from './sketch.ts';
import { CAPACITY, MOST_SKETCHES, Tree } from './tree.ts';

/** A search makes `enough` more sketches once it has a way, and `most` in all. */
interface Effort {
  readonly enough: number;
  readonly most: number;
}

const IN_EARNEST: Effort = { enough: 300, most: MOST_SKETCHES };
const IN_PLAYOUT: Effort = { enough: 10, most: 200 };
/** `movesNeeded` looks no further than this. */
const FAR = 7;
const MOST_COST = 255;

const tree = new Tree();
const queue = new Queue(CAPACITY, MOST_COST);
const playing = new Sketch();

/** Where the shortest ways end, the most promising first. */
export function findWays(starts: readonly Sketch[], setting: Setting, count: number): Sketch[] {
  const reserveSize = setting.reserve.length;
  explore(starts, reserveSize, setting, IN_EARNEST);
  const ways: { end: Sketch; promise: number }[] = [];
  for (let index = 0; index < tree.size; index++) {
    const end = tree.at(index);
    if (end.reserveSize < reserveSize) ways.push({ end, promise: promiseOf(end, setting) });
  }
  return ways
    .sort((a, b) => b.promise - a.promise)
    .slice(0, count)
    .map(({ end }) => new Sketch().copy(end));
}

/**
 * Takes the most promising way for one reserve card after another, never looking at the cards
 * beneath it, until `left` remain. The answer is where that stops, and the next playout reuses it.
 */
export function playOutReserve(from: Sketch, setting: Setting, left: number): Sketch {
  const starts = [playing.copy(from)];
  while (playing.reserveSize > left) {
    playing.depth = 0;
    explore(starts, playing.reserveSize, setting, IN_PLAYOUT);
    let best: Sketch | undefined;
    let bestPromise = -Infinity;
    for (let index = 1; index < tree.size; index++) {
      const end = tree.at(index);
      if (end.reserveSize === playing.reserveSize) continue;
      const promise = promiseOf(end, setting);
      if (promise <= bestPromise) continue;
      best = end;
      bestPromise = promise;
    }
    if (!best) break;
    playing.copy(best);
  }
  return playing;
}

/** Grows the tree as far as the ends of ways, first where a short one seems likely. */
function explore(
  starts: readonly Sketch[],
  reserveSize: number,
  setting: Setting,
  { enough, most }: Effort,
): void {
  tree.reset(starts, most);
  queue.clear();
  let limit = most;
  for (let queued = 0; ; ) {
    for (; queued < tree.size; queued++) {
      const sketch = tree.at(queued);
      if (sketch.reserveSize < reserveSize) limit = Math.min(limit, queued + enough);
      else queue.add(queued, sketch.depth + 2 * movesNeeded(sketch, setting));
    }
    const index = queue.take();
    if (index < 0 || tree.size >= limit) return;
    tree.expand(tree.at(index), setting);
  }
}

/**
 * How many cards must be played before the reserve's card or a column's head can move, if each
 * card of the talon came to hand when it was wanted.
 */
function movesNeeded(sketch: Sketch, setting: Setting): number {
  const card = setting.reserve[sketch.reserveSize - 1] as Code;
  const holders = sketch.holdersToCome(setting);
  const free = sketch.freeKinds(setting);
  const goalKinds = sketch.heads1 | sketch.heads2 | firstBit(card) | secondBit(card);
  const goalUp1 = (sketch.heads1 & free) | firstBit(card);
  const goalUp2 = (sketch.heads2 & free) | secondBit(card);
  const loose1 = sketch.talon1 | (sketch.placed1 & free);
  const loose2 = sketch.talon2 | (sketch.placed2 & free);
  let wanted = sketch.wantedKinds(setting, free);
  let due1 = nextUp(sketch.up1);
  let due2 = nextUp(sketch.up2);
  for (let moves = 0; moves < FAR && (wanted | due1 | due2) !== 0; moves++) {
    if ((wanted & goalKinds) | (due1 & goalUp1) | (due2 & goalUp2)) return moves;
    wanted = heldBy(wanted & holders, setting);
    due1 = (due1 & loose1) << 1;
    due2 = (due2 & loose2) << 1;
  }
  return FAR;
}
