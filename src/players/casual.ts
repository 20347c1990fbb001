import type { Position } from '../rules/position.ts';
import type { Action } from '../search/engine.ts';
import { type Model, settle, TURN } from '../search/model/model.ts';
import { BLANK, codeOf, DOWN, type PackedPiles } from '../search/model/packed-piles.ts';
import { Snapshots } from '../search/model/snapshots.ts';
import type { Sliced } from '../search/sliced.ts';
import { LookAhead } from './look-ahead.ts';
import { Random } from './random.ts';

/** How many moves it tries at random, in a whole game, when it sees nothing better. */
const PATIENCE = 12;
/** How often it takes any move that helps, and not the best. */
const CARELESSNESS = 0.3;
/** No game comes near this many positions. */
const MOST_POSITIONS = 1024;

/**
 * A casual player of the relatives, which sees no face-down card. It makes a move that helps at
 * once if there is one, and only otherwise thinks further ahead, up to `foresight` moves.
 * Returns how many cards it failed to send up.
 */
export function* playCasually(
  model: Model,
  start: Position,
  foresight: number,
  seed: number,
): Sliced<number> {
  const random = new Random(seed, foresight);
  const lookAhead = new LookAhead(model);
  const packed = model.pack(start, (card, isFaceDown) => codeOf(card) + (isFaceDown ? DOWN : 0));
  const [seen, next] = [packed.clone(), packed.clone()];
  const snapshots = new Snapshots(model);
  const visited = new Set<string>();
  const words = new Int32Array(snapshots.width);
  let patience = PATIENCE;

  const keyOf = (piles: PackedPiles): string => {
    snapshots.save(piles, words, 0);
    return words.subarray(0, snapshots.keyWords).join();
  };
  const isNew = (action: Action): boolean => {
    model.play(next.copy(seen), action);
    return !visited.has(keyOf(next));
  };
  const choose = (): Action | undefined => {
    const choices = lookAhead.choices(seen).filter(isNew);
    const now = model.evaluate(seen);
    for (let depth = 1; depth <= foresight; depth++) {
      const helpful = choices
        .map((action) => ({ action, score: lookAhead.scoreOf(seen, action, depth) }))
        .filter(({ score }) => score < now)
        .sort((a, b) => a.score - b.score);
      const chosen = random.chance(CARELESSNESS) ? random.pick(helpful) : helpful[0];
      if (chosen) return chosen.action;
    }
    if (model.actions(seen).includes(TURN)) return TURN;
    return patience-- > 0 ? random.pick(choices) : undefined;
  };

  for (;;) {
    settle(model, packed);
    blankOut(seen.copy(packed), model.mindsFaceDown ? BLANK + DOWN : BLANK);
    if (visited.size + 3 > MOST_POSITIONS) return packed.cardCount();
    visited.add(keyOf(seen));
    const action = choose();
    if (action === undefined) return packed.cardCount();
    model.play(packed, action);
    yield;
  }
}

function blankOut(packed: PackedPiles, blank: number): void {
  for (let pile = 0; pile < packed.piles; pile++) {
    for (let index = 0; packed.size(pile) > index && packed.at(pile, index) >= DOWN; index++) {
      packed.put(pile, index, blank);
    }
  }
}
