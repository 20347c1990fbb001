import { positionAfter } from '../rules/game.ts';
import { unplayedCards } from '../rules/stock.ts';
import { NO_ACTION } from '../search/engine.ts';
import {
  choicesOf,
  FOR_PLAY,
  gainOf,
  isNew,
  linesUntil,
  type Playable,
  spell,
  turnAt,
} from './look-ahead.ts';
import type { Player } from './player.ts';
import { Random } from './random.ts';
import { bestBySampling, samplePositions } from './sampler.ts';

const DEPTH = 4;
/** With more choices than this, it looks one action less far, to answer at once. */
const FEW_CHOICES = 11;
/** How many guesses each round tries. */
const GUESSES = [2, 2];
const MOST_POSITIONS = 4000;

/** Takes the action that looks best a few ahead, over guesses at the unseen cards. It remembers nothing, so it can advise from any position. */
export function greedyPlayer(playable: Playable): Player {
  return function* (sight) {
    const { position, unseen } = sight;
    const engine = playable.engineFor(position, FOR_PLAY);
    const safe = engine.safeAction();
    if (safe !== NO_ACTION) return spell(playable, sight, [safe]);
    const options = choicesOf(engine)
      .map((action) => ({ action, moves: spell(playable, sight, [action]) }))
      .filter(({ moves }) => isNew(playable, sight, moves));

    const depth = options.length > FEW_CHOICES ? DEPTH - 1 : DEPTH;
    const guesses = samplePositions(sight, new Random(unseen.size));
    const rounds = unseen.size > 0 ? GUESSES : [1];
    // Doing nothing is a choice too, which an action must beat.
    const best = yield* bestBySampling([undefined, ...options], rounds, guesses, (guess) => {
      const guessed = playable.engineFor(guess, FOR_PLAY);
      return (option) => (option ? gainOf(guessed, option.action, depth) : 0);
    });
    // Better a step of no return that looks like no gain than giving up, however much it seems to lose on the way.
    const moves =
      best?.moves ??
      turnAt(playable, sight, engine) ??
      options.find(
        ({ moves }) =>
          unplayedCards(positionAfter(playable.game, position, moves)) < unplayedCards(position),
      )?.moves;
    if (moves) return moves;
    const progress = engine.progress();
    const [line = []] = linesUntil(engine, () => engine.progress() !== progress, MOST_POSITIONS);
    return spell(playable, sight, line);
  };
}
