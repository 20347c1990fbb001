import { DECK, SUITS } from '../../cards/card.ts';
import { shuffle } from '../../cards/shuffle.ts';
import {
  columnsOf,
  type DealPlan,
  dealRows,
  parseTableau,
  type TableauLayout,
} from '../common/dealing.ts';
import { moveCards, throwIfRefused } from '../common/moving.ts';
import { makeMove, type Notation, readMove } from '../common/notation.ts';
import { countCards } from '../common/piles.ts';
import { cardRefusal } from '../common/refusing.ts';
import {
  EIGHT_FOUNDATIONS,
  findCardOrTwin,
  foundationsOf,
  twinReader,
} from '../common/two-decks.ts';
import type { Game, Move, Played } from '../game.ts';
import { faceUpPile } from '../position.ts';
import { legalMoves, REFUSALS } from './moves.ts';
import { type CrescentPosition, PILES } from './position.ts';
import { RULE_SETS, rulesOf } from './rule-sets.ts';
import { SHUFFLE, shufflePiles, shuffleRefusal } from './shuffle.ts';

/** The second deck's Aces and Kings start the foundations, and are not shuffled. */
const PLAN: DealPlan = {
  pack: [...DECK, ...DECK.filter(({ rank }) => rank !== 1 && rank !== 13)],
  sizes: PILES.map(() => 6),
};

const NOTATION: Notation = {
  presses: [SHUFFLE],
  targets: [...PILES, ...EIGHT_FOUNDATIONS],
  findCard: findCardOrTwin,
  forms: 'shuffle, 7H-f, 7H-f2 or 7H-t1 to t16, with 7Hb for the second 7H',
};

export const crescent: Game<CrescentPosition> = {
  id: 'crescent',
  name: 'Crescent',
  ruleSets: RULE_SETS,
  deal: (deal) => dealRows(shuffle(PLAN.pack, deal), PLAN),
  parseLayout: (value) => parseTableau(value, PLAN),
  start,
  moves: legalMoves,
  refusal,
  play,
  foundationCards: (position) => countCards(position, EIGHT_FOUNDATIONS),
  isWon: (position) => countCards(position, EIGHT_FOUNDATIONS) === 104,
  parseMove: (value) => readMove(value, NOTATION),
  makeMove,
};

function start(layout: TableauLayout, rules: string): CrescentPosition {
  const cardOf = twinReader();
  const piles = columnsOf(layout, 1, cardOf);
  for (const suit of SUITS) {
    const [rising, falling] = foundationsOf(suit);
    piles[rising] = faceUpPile([cardOf(`A${suit}`)]);
    piles[falling] = faceUpPile([cardOf(`K${suit}`)]);
  }
  return { game: 'crescent', rules, shufflesLeft: rulesOf({ rules }).shuffles, piles };
}

function refusal(position: CrescentPosition, move: Move): string | undefined {
  if (move.kind === 'pile') return shuffleRefusal(position, move);
  return cardRefusal(position, move, REFUSALS);
}

function play(position: CrescentPosition, move: Move): Played<CrescentPosition> {
  throwIfRefused(refusal(position, move));
  return move.kind === 'card' ? moveCards(position, move) : shufflePiles(position);
}
