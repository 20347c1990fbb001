// What the fair player may do next, found by the plain rules.
//
// It keeps no plan between questions, so one limit stops it from going in circles: until a card
// leaves the reserve or the waste, no card moves a second time except to go up, and a card that
// has been taken back is built on.
import type { Card } from '../../cards/card.ts';
import { buildsOn, goesUp } from '../../games/canfield/moves.ts';
import { play } from '../../games/canfield/play.ts';
import {
  type CanfieldPosition,
  COLUMNS,
  FOUNDATIONS,
  foundationOf,
} from '../../games/canfield/position.ts';
import { rulesOf } from '../../games/canfield/rule-sets.ts';
import { stockCycle } from '../../games/canfield/stock-cycle.ts';
import type { Move } from '../../games/game.ts';
import { cardsIn, type PileId, topOf } from '../../games/position.ts';
import type { Lately } from '../sight.ts';

export interface Option {
  readonly moves: readonly Move[];
  /** Where they lead. */
  readonly position: CanfieldPosition;
}

/** Moves to the foundations come first, and of those the ones that take the fewest draws. */
export function optionsAt(position: CanfieldPosition, lately: Lately): Option[] {
  const here: Option = { moves: [], position };
  const stops = wasteStops(here);
  return [
    ...['reserve', ...COLUMNS].flatMap((pile) => sendUp(here, pile)),
    ...COLUMNS.flatMap((pile) => uncoverAndSendUp(here, pile, lately)),
    ...stops.flatMap((stop) => sendUp(stop, 'waste')),
    ...place(here, 'reserve'),
    ...COLUMNS.flatMap((pile) => join(here, pile, lately)),
    ...stops.flatMap((stop) => place(stop, 'waste')),
    ...COLUMNS.flatMap((pile) => takeBackAndBuild(here, pile, lately)),
  ].map(fillGap);
}

/** The ways to build on a card that has just been taken back. If there are any, one is owed. */
export function owedOptions(position: CanfieldPosition, lately: Lately): Option[] {
  return COLUMNS.filter((pile) => lately.crossed.includes(topOf(position, pile)?.id ?? ''))
    .flatMap((pile) => buildOn({ moves: [], position }, pile, lately))
    .map(fillGap);
}

/** Goes on to fill a gap from the reserve, if there is one. That never does harm. */
export function fillGap(start: Option): Option {
  const card = topOf(start.position, 'reserve');
  const gap = gapIn(start.position);
  return card && gap ? andMove(start, card, gap) : start;
}

export function sendUp(start: Option, pile: PileId): Option[] {
  const card = topOf(start.position, pile);
  if (!card || !goesUp(start.position, card)) return [];
  return [andMove(start, card, foundationOf(card.suit))];
}

/** The shortest way to bring each card to the top of the waste. */
function wasteStops(start: Option): Option[] {
  const stops = new Map<Card, Option>();
  for (const { turns, position } of stockCycle(start.position)) {
    const card = topOf(position, 'waste');
    if (card && !stops.has(card)) stops.set(card, { moves: [...start.moves, ...turns], position });
  }
  return [...stops.values()];
}

function place(start: Option, pile: PileId): Option[] {
  const card = topOf(start.position, pile);
  const to = card && (holderOf(start.position, card, pile) ?? gapIn(start.position));
  return card && to ? [andMove(start, card, to)] : [];
}

function join(start: Option, pile: PileId, { shifted }: Lately): Option[] {
  const [head] = cardsIn(start.position, pile);
  const to = head && !shifted.includes(head.id) && holderOf(start.position, head, pile);
  return head && to ? [andMove(start, head, to)] : [];
}

function uncoverAndSendUp(start: Option, pile: PileId, { shifted }: Lately): Option[] {
  const { position } = start;
  const cards = cardsIn(position, pile);
  return cards.flatMap((card, index) => {
    const tail = cards[index + 1];
    if (!tail || !goesUp(position, card) || shifted.includes(tail.id)) return [];
    const to = holderOf(position, tail, pile) ?? gapIn(position);
    return to ? sendUp(andMove(start, tail, to), pile) : [];
  });
}

function takeBackAndBuild(start: Option, to: PileId, lately: Lately): Option[] {
  const { position } = start;
  if (!rulesOf(position).allowsTakeBack) return [];
  return FOUNDATIONS.flatMap((pile) => topOf(position, pile) ?? [])
    .filter((card) => !lately.crossed.includes(card.id) && holds(position, to, card))
    .flatMap((card) => buildOn(andMove(start, card, to), to, lately));
}

/** The ways to put the reserve's card, a whole column or a waste card on this column. */
function buildOn(start: Option, to: PileId, lately: Lately): Option[] {
  const { position } = start;
  const fits = (card: Card | undefined): card is Card => !!card && holds(position, to, card);
  const heads = COLUMNS.filter((pile) => pile !== to)
    .flatMap((pile) => cardsIn(position, pile)[0] ?? [])
    .filter((head) => !lately.shifted.includes(head.id));
  const isInTalon = ['stock', 'waste'].some((pile) => cardsIn(position, pile).some(fits));
  return [
    ...[topOf(position, 'reserve'), ...heads].filter(fits).map((card) => andMove(start, card, to)),
    ...(isInTalon ? wasteStops(start) : []).flatMap((stop) =>
      [topOf(stop.position, 'waste')].filter(fits).map((card) => andMove(stop, card, to)),
    ),
    ...takeBackAndBuild(start, to, lately),
  ];
}

/** A column that the card can be built on, and if there is a choice, not on a card that can go up. */
function holderOf(position: CanfieldPosition, card: Card, from: PileId): PileId | undefined {
  const holders = COLUMNS.filter((pile) => pile !== from && holds(position, pile, card));
  return holders.find((pile) => !goesUp(position, topOf(position, pile) as Card)) ?? holders[0];
}

function holds(position: CanfieldPosition, pile: PileId, card: Card): boolean {
  const end = topOf(position, pile);
  return end !== undefined && buildsOn(position, card, end);
}

function gapIn(position: CanfieldPosition): PileId | undefined {
  return COLUMNS.find((pile) => !topOf(position, pile));
}

function andMove({ moves, position }: Option, card: Card, to: PileId): Option {
  const move: Move = { kind: 'card', card: card.id, to };
  return { moves: [...moves, move], position: play(position, move).position };
}
