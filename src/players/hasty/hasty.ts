import { type Card, DECK } from '../../cards/card.ts';
import { DRAW, REDEAL } from '../../games/canfield/notation.ts';
import { COLUMNS, foundationOf } from '../../games/canfield/position.ts';
import type { Move } from '../../games/game.ts';
import type { Player } from '../play-out.ts';
import { Random } from '../random.ts';
import type { Sight } from '../sight.ts';
import { faceOf, glanceAt } from './glance.ts';
import { Impulse, REDEALS_UNTIL_GIVING_UP, REDEALS_UNTIL_STUCK } from './impulse.ts';
import { randomStyle } from './style.ts';

/** The mind of a hasty player for one game. The seed decides its style and its oversights. */
export function impulseOf(seed: number): Impulse {
  const random = new Random(seed);
  return new Impulse(randomStyle(random), random);
}

/** A player for one game, who takes what it sees and plans nothing. */
export function hastyPlayer(seed: number): Player {
  const impulse = impulseOf(seed);
  let idleRedeals = 0;
  return (sight) => {
    const glance = glanceAt(sight);
    for (;;) {
      if (impulse.notice(glance, idleRedeals >= REDEALS_UNTIL_STUCK)) {
        idleRedeals = 0;
        return [moveOf(impulse, sight)];
      }
      if (sight.view.stock?.length) return [DRAW];
      if (++idleRedeals === REDEALS_UNTIL_GIVING_UP) return undefined;
      // With no waste to turn over, it just looks again.
      if (sight.view.waste?.length) return [REDEAL];
    }
  };
}

function moveOf({ card: face, to }: Impulse, { baseRank }: Sight): Move {
  const card = DECK.find((candidate) => faceOf(candidate, baseRank) === face) as Card;
  return { kind: 'card', card: card.id, to: COLUMNS[to] ?? foundationOf(card.suit) };
}
