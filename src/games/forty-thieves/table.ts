import type { Card } from '../../cards/card.ts';
import { isStuck } from '../../handling/dead-end.ts';
import type { Gesture, NameForm, TableGame } from '../../handling/table-game.ts';
import { defineTable, nameOfPile } from '../../handling/taps.ts';
import { across, arrange, type Cell, type Grid } from '../../layout/grid.ts';
import { usualSlot } from '../../layout/slots.ts';
import { CARD_ASPECT, type Slot, type Space } from '../../layout/table-layout.ts';
import {
  declarationOf,
  EIGHT_FOUNDATIONS,
  foundationsOf,
  isColumn,
  isFoundation,
  STOCK,
  WASTE,
} from '../../rules/piles.ts';
import {
  cardsIn,
  type Location,
  locate,
  type PileId,
  type Position,
  topOf,
} from '../../rules/position.ts';
import * as tapWords from '../../text/compiled/taps.ts';
import type { Message } from '../../text/message.ts';
import { gapsNeededFor, runFrom, shortcuts } from './ferry.ts';
import { buildRefusal, COLUMNS, fits, game } from './rules.ts';
import * as words from './text/compiled/game.ts';

const singleCards = defineTable(game, { nameOf, layout, isSpare, isDeadEnd });

export const table: TableGame = {
  ...singleCards,
  shortcuts,
  canLift: (position, card) =>
    singleCards.canLift(position, card) || runAt(position, card) !== undefined,
  explain,
};

function nameOf(pile: PileId, form: NameForm): Message {
  const name = nameOfPile(pile, form);
  if (!isFoundation(pile) || form === 'group') return name;
  return words.whichFoundation({ name, number: declarationOf(pile).number });
}

function runAt(position: Position, card: string | undefined): readonly Card[] | undefined {
  const from = card === undefined ? undefined : locate(position, card);
  return from && runFrom(position, from);
}

function explain(position: Position, gesture: Gesture): Message {
  const { pile, card, to } = gesture;
  const run = runAt(position, card);
  if (!run || to === pile || (to !== undefined && !isColumn(to)))
    return singleCards.explain(position, gesture);
  const first = run[0] as Card;
  const hasPlace = (to ? [to] : COLUMNS).some((target) => fits(first, topOf(position, target)));
  if (hasPlace) return words.needsGaps({ cards: run.length, gaps: gapsNeededFor(run) });
  return (to && buildRefusal(first, topOf(position, to))) || tapWords.noPlace({ card: first });
}

/** An Ace, or a card whose other copy can follow it up, since both that could lie on it are up. */
function isSpare(position: Position, { card }: Location): boolean {
  return foundationsOf(card.suit).every((pile) => cardsIn(position, pile).length >= card.rank - 1);
}

function isDeadEnd(position: Position): boolean {
  return !topOf(position, STOCK) && isStuck(game, position, fits);
}

const CUSTOMARY: Grid = {
  lanes: 10,
  rows: [1.3, 3.7],
  captioned: [0],
  places: [
    ...across([STOCK, WASTE], 0.1, 0, 0.92),
    ...across(EIGHT_FOUNDATIONS, 2.64, 0, 0.92),
    ...across(COLUMNS, 0, 1),
  ],
};

/** For an upright phone, where ten columns side by side would be too thin to touch. */
const TWO_BANKS: Grid = {
  lanes: 6.1,
  rows: [0.76 * CARD_ASPECT, 3.5, 3.9],
  places: [
    ...across(EIGHT_FOUNDATIONS, 0, 0, 0.7625),
    ...across(COLUMNS.slice(0, 5), 1.1, 1),
    { pile: STOCK, lane: 0, row: 2, rise: 2.05 },
    { pile: WASTE, lane: 0, row: 2 },
    ...across(COLUMNS.slice(5), 1.1, 2),
  ],
};

/** In pixels. Under a narrower card, the pile's name would run into the columns. */
const NARROWEST_NAMED = 52;

function layout(_: Position, size: Space): Slot[] {
  const isNarrow = size.width < size.height;
  const slotAt = (cell: Cell): Slot => {
    if (!isNarrow) return usualSlot(cell, 2);
    const isHemmedIn = cell.cardWidth < NARROWEST_NAMED;
    const caption = cell.pile === WASTE && !isHemmedIn ? nameOfPile(WASTE, 'title') : undefined;
    return { ...usualSlot(cell), caption, isHemmedIn };
  };
  return arrange([isNarrow ? TWO_BANKS : CUSTOMARY], size).map(slotAt);
}
