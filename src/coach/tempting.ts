// Why a hint passes over a move that a player would be drawn to.

import type { Sight } from '../players/sight.ts';
import { type CardMove, type Move, positionAfter } from '../rules/game.ts';
import { isColumn, isFoundation, RESERVE, WASTE } from '../rules/piles.ts';
import { type Location, locate, type Position, topOf } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import * as words from '../text/compiled/costs.ts';
import type { Message } from '../text/message.ts';
import type { Aim } from './aim.ts';
import { type Cause, spoiling } from './cause.ts';
import { briefWords } from './cause-words.ts';
import type { Coaching } from './coaching.ts';
import { cardMovesIn } from './lines.ts';
import { namerAt } from './naming.ts';

export interface PassedOver {
  readonly move: CardMove;
  /** It spoils the hints' aim, or is proved to lose, or is still there when their line ends. */
  readonly why: Cause | 'loses' | 'canWait';
  readonly reason: Message;
}

/** Each takes a search, which the hint waits for. */
const MOST_TRIED = 3;

/** The most tempting move that does harm, or else the most tempting that can wait. */
export function* passedOverFor(
  coaching: Coaching,
  before: Sight,
  aim: Aim | undefined,
  line: readonly Move[],
  isLost?: (after: Position) => Sliced<boolean>,
): Sliced<PassedOver | undefined> {
  const { game } = coaching;
  const { position } = before;
  const planned = cardMovesIn(line).map(({ card }) => card);
  // Nor its other copy, which would read as the very move that is advised.
  const others = cardMovesIn(game.moves(position))
    .filter((move) => appealOf(position, move) > 0)
    .filter(({ card }) => card.slice(0, 2) !== planned[0]?.slice(0, 2))
    .sort((a, b) => appealOf(position, b) - appealOf(position, a));
  for (const move of others.slice(0, MOST_TRIED)) {
    const after = { ...before, position: game.play(position, move).position };
    const why = aim && (yield* spoiling(game, { before, move, after }, aim));
    if (why) return { move, why, reason: briefWords(why, namerAt(coaching, position)) };
    if (isLost && (yield* isLost(after.position)))
      return { move, why: 'loses', reason: words.loses };
  }
  // Where the hinted move is as tempting, nobody asks why.
  const [first] = line;
  if (first?.kind === 'card' && appealOf(position, first) > 0) return undefined;
  const end = positionAfter(game, position, line);
  const move = others.find((each) => !planned.includes(each.card) && !game.refusal(end, each));
  return move && { move, why: 'canWait', reason: words.canWait };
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
