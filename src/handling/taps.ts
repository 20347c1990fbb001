// What a player's hand may do with a card, and what to say when it comes to nothing.

import type { Card } from '../cards/card.ts';
import { findCopy } from '../cards/copies.ts';
import { type CardMove, cardTo, type Game, type Move } from '../rules/game.ts';
import { declarationOf, foundationsOf, isColumn, isFoundation, WASTE } from '../rules/piles.ts';
import { type Location, locate, type PileId, type Position, topOf } from '../rules/position.ts';
import { DRAW } from '../rules/stock.ts';
import * as buildingWords from '../text/compiled/building.ts';
import * as words from '../text/compiled/taps.ts';
import type { Face, Message } from '../text/message.ts';
import { lowestMoveUp, straightUp } from './assists.ts';
import type { Gesture, NameForm, TableGame } from './table-game.ts';

interface Explanations<P extends Position> {
  /** What to say of a press on a pile that has no move, at a face-down card or at none. */
  explainPress?(position: P, pile: PileId): Message | undefined;
  /** A better reason than "no place" for a card that has no move, if there is one. */
  explainStuck?(position: P, from: Location): Message | undefined;
}

interface Helping<P extends Position> {
  /**
   * Whether the assist may send a card up. It must prove from the face-up cards that a game which
   * can be won with the card where it is can still be won with it up.
   */
  isSpare(position: P, from: Location): boolean;
  /** The move that fills a gap at no cost, if there is one. */
  fillAt?(position: P): Move | undefined;
}

type TableDefinition<P extends Position> = Partial<TableGame<P>> &
  Pick<TableGame<P>, 'layout' | 'isDeadEnd'>;

/** Adds the usual handling to what a game has of its own. */
export function defineTable<P extends Position>(
  game: Game<P>,
  own: TableDefinition<P> & Explanations<P> & Helping<P>,
): TableGame<P> {
  const columns = game.piles.filter(isColumn);
  return {
    game,
    describe,
    nameOf: nameOfPile,
    canLift(position, card): boolean {
      const from = locate(position, card);
      return from !== undefined && game.liftRefusal(position, from) === undefined;
    },
    preference: (position, move) => preference(position, move, columns),
    explain: (position, gesture) => explain(game, own, position, gesture),
    assistedMove(position, { sendUp, fillGaps }, keptDown): Move | undefined {
      // Taking a card from the waste would regroup the threes, which can lose the game.
      const keptIn = own.stockRules?.(position).draw === 3 ? WASTE : undefined;
      const mayGo = (from: Location): boolean =>
        from.pile !== keptIn && !keptDown.has(from.card.id) && own.isSpare(position, from);
      const up = sendUp ? lowestMoveUp(game, position, mayGo) : undefined;
      return up ?? (fillGaps ? own.fillAt?.(position) : undefined);
    },
    finishingLine: (position) => straightUp(game, position),
    ...own,
  };
}

export function nameOfPile(pile: PileId, form: NameForm): Message {
  const { role, number, suit } = declarationOf(pile);
  if (form === 'group') return words.pileGroup({ role });
  const name = form === 'title' ? words.pileTitle : words.pileInSentence;
  return name({ role, number, suit });
}

function explainUsualPress<P extends Position>(game: Game<P>, position: P, pile: PileId): Message {
  if (isFoundation(pile)) return buildingWords.startWithAce;
  return isColumn(pile) ? words.gapTakesAny : (game.refusal(position, DRAW) ?? words.drawFirst);
}

function describe(move: Move, card?: Face): Message {
  if (move.kind === 'pile') return move.action === DRAW.action ? words.draw : words.redeal;
  const { role, number } = declarationOf(move.to);
  return words.cardTo({ card: card ?? (findCopy(move.card) as Card), role, number });
}

/**
 * A foundation comes first, then a card to build on, then a cell, then a gap. Among equals the
 * next column to the right wins, so that tapping a card again takes it round all that fit.
 */
function preference(
  position: Position,
  { card, to }: CardMove,
  columns: readonly PileId[],
): number {
  if (isFoundation(to)) return 400;
  const from = columns.indexOf(locate(position, card)?.pile ?? '');
  if (!isColumn(to)) return from < 0 ? 0 : 200;
  const stepsRight = (columns.indexOf(to) - from - 1 + columns.length) % columns.length;
  return (topOf(position, to) ? 300 : 100) - stepsRight;
}

function explain<P extends Position>(
  game: Game<P>,
  { explainPress, explainStuck }: Explanations<P>,
  position: P,
  { pile, card, to }: Gesture,
): Message {
  const from = card === undefined ? undefined : locate(position, card);
  if (!from) return explainPress?.(position, pile) ?? explainUsualPress(game, position, pile);
  // A card put on another suit's foundation is meant for its own.
  const target =
    to && isFoundation(to) ? foundationsOf(from.card.suit)[declarationOf(to).number - 1] : to;
  return (
    (target === undefined ? undefined : game.refusal(position, cardTo(from.card, target))) ??
    game.liftRefusal(position, from) ??
    explainStuck?.(position, from) ??
    words.noPlace({ card: from.card })
  );
}
