// Why a hint passes over a move that a player would be drawn to.

import { type CardMove, type Game, type Move, positionAfter } from '../rules/game.ts';
import { isColumn, isFoundation, RESERVE, WASTE } from '../rules/piles.ts';
import { type Location, locate, type Position, topOf } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import * as words from '../text/compiled/costs.ts';
import type { Message } from '../text/message.ts';
import { cardMovesIn } from './aim.ts';
import { type Cost, costOf, costWords } from './cost.ts';

export interface PassedOver {
  readonly move: CardMove;
  /** It spoils the hints' line, or is proved to lose, or is still there when that line ends. */
  readonly why: Cost | 'loses' | 'canWait';
}

/** The most tempting move that does harm, or else the most tempting that can wait. */
export function* passedOverFor(
  game: Game,
  position: Position,
  line: readonly Move[],
  isLost?: (after: Position) => Sliced<boolean>,
): Sliced<PassedOver | undefined> {
  const planned = cardMovesIn(line).map(({ card }) => card);
  // Nor its other copy, which would read as the very move that is advised.
  const others = temptingMoves(game, position).filter(
    ({ card }) => card.slice(0, 2) !== planned[0]?.slice(0, 2),
  );
  for (const move of others) {
    const cost = costOf(game, position, move, line);
    if (cost) return { move, why: cost };
    if (isLost && (yield* isLost(game.play(position, move).position)))
      return { move, why: 'loses' };
  }
  // Where the hinted move is as tempting, nobody asks why.
  const [first] = line;
  if (first?.kind === 'card' && appealOf(position, first) > 0) return undefined;
  const end = positionAfter(game, position, line);
  const move = others.find((each) => !planned.includes(each.card) && !game.refusal(end, each));
  return move && { move, why: 'canWait' };
}

export function whyWords({ why }: PassedOver): Message {
  if (typeof why !== 'string') return costWords(why);
  return why === 'loses' ? words.loses : words.canWait;
}

function temptingMoves(game: Game, position: Position): CardMove[] {
  return cardMovesIn(game.moves(position))
    .filter((move) => appealOf(position, move) > 0)
    .sort((a, b) => appealOf(position, b) - appealOf(position, a));
}

function appealOf(position: Position, { card, to }: CardMove): number {
  const { pile, index } = locate(position, card) as Location;
  if (isFoundation(pile)) return 0;
  if (isFoundation(to)) return 4;
  if (pile === RESERVE) return 3;
  if (!isColumn(to) || !topOf(position, to)) return 0;
  if (isColumn(pile)) return index === position.piles[pile]?.faceDown ? 2 : 0;
  return pile === WASTE ? 1 : 0;
}
