// Whether an arrangement could have come from a deal. The game's own rules say what builds on what.

import { type Card, makeCard, RANKS } from '../../cards/card.ts';
import { nameOfPile } from '../../handling/taps.ts';
import { InputError } from '../../input/error.ts';
import { cardTo, type Game } from '../../rules/game.ts';
import { CopyingHand } from '../../rules/hand.ts';
import { declarationOf, RESERVE, STOCK, WASTE } from '../../rules/piles.ts';
import { cardsIn, faceUpPile, type Pile, type PileId, withAnyPiles } from '../../rules/position.ts';
import * as positionWords from '../../text/compiled/positions.ts';
import * as words from '../../text/compiled/written.ts';
import type { Message } from '../../text/message.ts';
import { say } from '../../text/say.ts';
import {
  type ArrangedPile,
  type Arrangement,
  cardOf,
  columnsIn,
  foundationsIn,
  type Place,
  packOf,
  patternOf,
  placesIn,
  unplaced,
} from './arrangement.ts';
import { rankAt } from './foundations.ts';
import { hidesColumns } from './write.ts';

export interface Fault {
  readonly message: Message;
  /** The message without its pile's name, if it is about one pile. */
  readonly cause?: Message;
  /** The cards concerned. */
  readonly places: readonly Place[];
  /** Adding or naming more cards could put it right. */
  readonly isUnfinished?: boolean;
}

/** More than this, and cards are counted instead of named. */
const MOST_NAMED = 6;

/** Throws InputError for the first fault, with cards in notation. */
export function refuseFaults(game: Game, arrangement: Arrangement): void {
  const [first] = faultsOf(game, arrangement);
  if (first) throw new InputError(say(first.message, (card) => makeCard(card as Card)));
}

/** In the order that they are best told. */
export function* faultsOf(game: Game, table: Arrangement): Generator<Fault> {
  for (const pile of foundationsIn(game)) yield* foundationFaults(game, table, pile);
  yield* unnamedFaults(table);
  yield* packFaults(game, table);
  yield* columnFaults(game, table);
  yield* sizeFaults(game, table);
  yield* gapFaults(game, table);
}

function inPile(pile: PileId, cause: Message, ...indexes: number[]): Fault {
  const message = words.inPile({ pile: nameOfPile(pile, 'title'), cause });
  return { message, cause, places: indexes.map((index) => ({ pile, index })) };
}

function pileOf({ piles }: Arrangement, pile: PileId): ArrangedPile {
  return piles[pile] ?? { cards: [], faceDown: 0 };
}

function* foundationFaults(game: Game, table: Arrangement, pile: PileId): Generator<Fault> {
  const suit = declarationOf(pile).suit as Card['suit'];
  for (const [index, id] of pileOf(table, pile).cards.entries()) {
    const [card, wanted] = [cardOf(id as string), { rank: rankAt(game, table, pile, index), suit }];
    if (makeCard(card) === makeCard(wanted) && index < RANKS.length) continue;
    const isFull = index >= RANKS.length;
    const cause = isFull ? positionWords.notBuilt({ pile }) : words.foundationGap({ card, wanted });
    yield inPile(pile, cause, index);
    return;
  }
}

function* unnamedFaults({ piles }: Arrangement): Generator<Fault> {
  for (const [pile, { cards, faceDown }] of Object.entries(piles)) {
    const index = cards.indexOf(null, faceDown);
    if (index >= 0) return yield { ...inPile(pile, words.unnamed, index), isUnfinished: true };
  }
}

function* packFaults(game: Game, table: Arrangement): Generator<Fault> {
  const pack = packOf(game);
  const ids = Object.values(table.piles).flatMap(({ cards }) => cards);
  if (ids.length === pack.size && new Set(ids).size === pack.size && !ids.includes(null)) return;
  const places = placesIn(table);
  const copiesOf = (card: Card): typeof places =>
    places.filter(({ id }) => id?.startsWith(makeCard(card)));
  const repeated = [...pack.values()].filter(({ id }) => ids.indexOf(id) !== ids.lastIndexOf(id));
  const left = unplaced(game, table).sort((a, b) => a.rank - b.rank);
  const unknown = places.filter(({ id }) => id === null).length;
  const missing =
    unknown === 0 && left.length <= MOST_NAMED
      ? words.missing({ cards: left.map((card) => words.card({ card })), count: left.length })
      : words.missingMany({ count: left.length - unknown });
  const isShort = left.length > unknown;
  if (repeated.length > 0) {
    const repeats = repeated
      .slice(0, MOST_NAMED)
      .map((card) => words.repeated({ card, found: copiesOf(card).length }));
    const message = words.faults({ all: isShort ? [...repeats, missing] : repeats });
    yield { message, places: repeated.flatMap(copiesOf) };
  } else if (isShort) {
    yield { message: missing, places: [], isUnfinished: true };
  } else if (left.length < unknown) {
    const message = words.tooManyUnknown({ unknown, left: left.length });
    yield { message, places: places.filter(({ id }) => id === null) };
  }
}

/**
 * A column is what is left of its deal, with a run built on that. Columns may be written in any
 * order, so each is measured against the smallest dealt one that is still free and large enough.
 */
function* columnFaults(game: Game, table: Arrangement): Generator<Fault> {
  const pattern = patternOf(game, table.rules);
  const columns = columnsIn(game);
  const free = columns
    .map((pile) => pattern.piles[pile] as Pile)
    .sort((a, b) => a.cards.length - b.cards.length);
  const mostFaceUp = Math.max(...free.map(({ cards, faceDown }) => cards.length - faceDown));
  for (const pile of columns) {
    const { cards, faceDown } = pileOf(table, pile);
    const misfit = game.mixesColumns ? 0 : lastMisfit(game, table, pile);
    const fitting = free.findIndex(
      (dealt) => dealt.faceDown >= faceDown && dealt.cards.length > misfit,
    );
    if (fitting >= 0 && misfit - faceDown < mostFaceUp) {
      free.splice(fitting, 1);
    } else if (misfit > faceDown) {
      const [under, card] = [misfit - 1, misfit].map((at) => cardOf(cards[at] as string));
      const mayBeHidden = faceDown === 0 && hidesColumns(game);
      const cause = words.notBuilt({ card: card as Card, under: under as Card, mayBeHidden });
      yield inPile(pile, cause, misfit - 1, misfit);
    } else {
      yield inPile(pile, words.tooManyHidden({ count: faceDown }), faceDown - 1);
    }
  }
}

/** The index of the last face-up card that could not have been played where it lies, or 0. */
function lastMisfit(game: Game, table: Arrangement, column: PileId): number {
  const { cards, faceDown } = pileOf(table, column);
  const index = cards.findLastIndex((id, at) => {
    const beneath = cards[at - 1];
    if (at <= faceDown || !id || !beneath || id === beneath) return false;
    return !buildsOn(game, table, cardOf(id), cardOf(beneath));
  });
  return Math.max(0, index);
}

/** Whether the rules let one card be put on another in a column. */
export function buildsOn(
  game: Game,
  table: Omit<Arrangement, 'piles'>,
  card: Card,
  under: Card,
): boolean {
  const [to, from] = columnsIn(game) as [PileId, PileId];
  const piles = { [to]: faceUpPile([under]), [from]: faceUpPile([card]) };
  return game.refusal({ ...table, piles }, cardTo(card, to)) === undefined;
}

/** Nothing is ever put on the reserve or the stock. */
function* sizeFaults(game: Game, table: Arrangement): Generator<Fault> {
  const pattern = patternOf(game, table.rules);
  const sizeOf = (pile: PileId): number => pileOf(table, pile).cards.length;
  const [reserve, stock] = [cardsIn(pattern, RESERVE).length, cardsIn(pattern, STOCK).length];
  const [held, found] = [sizeOf(RESERVE), sizeOf(STOCK) + sizeOf(WASTE)];
  if (held > reserve)
    yield inPile(RESERVE, words.tooLarge({ found: held, most: reserve }), held - 1);
  if (found > stock) {
    const places = [STOCK, WASTE].map((pile) => ({ pile, index: sizeOf(pile) - 1 }));
    yield { message: words.stockTooLarge({ found, most: stock }), places };
  }
}

function* gapFaults(game: Game, table: Arrangement): Generator<Fault> {
  const gap = columnsIn(game).find((pile) => pileOf(table, pile).cards.length === 0);
  if (!gap || pileOf(table, RESERVE).cards.length === 0) return;
  // The rules are asked what they would do with a gap in a fresh deal.
  const pattern = patternOf(game, table.rules);
  const position = { ...pattern, piles: { ...pattern.piles, [gap]: faceUpPile([]) } };
  const hand = new CopyingHand(position, withAnyPiles);
  game.afterMove?.(hand);
  if (hand.steps.length > 0) yield { ...inPile(gap, words.unfilledGap, -1), isUnfinished: true };
}
