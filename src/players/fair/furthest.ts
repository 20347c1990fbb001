import { Queue } from './queue.ts';
import { type Setting, Sketch } from './sketch.ts';
import { CAPACITY, Tree } from './tree.ts';

const DECK_SIZE = 52;
const MOST_WORK = 511;

const tree = new Tree();
const queue = new Queue(CAPACITY, MOST_WORK);

/**
 * The position with the most cards up that a best-first search finds among `limit` sketches, or
 * the first goal. It takes the setting's reserve at its word.
 */
export function furthest(
  starts: readonly Sketch[],
  setting: Setting,
  limit: number,
  isGoal: (sketch: Sketch) => boolean = isWin,
): Sketch {
  tree.reset(starts, limit);
  queue.clear();
  let best = tree.at(0);
  for (let queued = 0; ; ) {
    for (; queued < tree.size; queued++) {
      const sketch = tree.at(queued);
      if (isGoal(sketch)) return new Sketch().copy(sketch);
      if (sketch.cardsUp > best.cardsUp) best = sketch;
      queue.add(queued, workLeft(sketch));
    }
    const index = queue.take();
    if (index < 0 || tree.size >= limit) return new Sketch().copy(best);
    tree.expand(tree.at(index), setting);
  }
}

export function isWin({ cardsUp }: Sketch): boolean {
  return cardsUp === DECK_SIZE;
}

/** Hardly any game is lost from here: the reserve is gone, and there are two gaps or no talon. */
export function isAsGoodAsWon({ reserveSize, talonSize, columns }: Sketch): boolean {
  return reserveSize === 0 && (columns <= 2 || talonSize === 0);
}

function workLeft({ reserveSize, talonSize, cardsUp }: Sketch): number {
  return 10 * reserveSize + 2 * talonSize + (DECK_SIZE - cardsUp);
}
