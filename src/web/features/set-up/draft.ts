// A position that is being entered, and where its next card goes. Every function is pure.

import { type Card, makeCard, type Rank } from '../../../cards/card.ts';
import type { Cursor, Draft } from '../../../formats/draft.ts';
import {
  type ArrangedPile,
  type Arrangement,
  cardOf,
  dealsBase,
  foundationsIn,
  mapCards,
  type Place,
  patternOf,
  unplaced,
} from '../../../formats/written/arrangement.ts';
import { builtUpTo } from '../../../formats/written/foundations.ts';
import type { Game, Listing } from '../../../rules/game.ts';
import {
  foundationOf,
  isColumn,
  isFoundation,
  RESERVE,
  type Role,
  roleOf,
  STOCK,
} from '../../../rules/piles.ts';
import type { PileId } from '../../../rules/position.ts';

const ROLES_IN_TURN: readonly Role[] = [
  'foundation',
  'reserve',
  'cell',
  'column',
  'waste',
  'stock',
];

export function pilesInTurn(game: Game): PileId[] {
  return ROLES_IN_TURN.flatMap((role) => game.piles.filter((pile) => roleOf(pile) === role));
}

/** A squared pile is entered as it would be dealt, from the top down. */
export function isTopFirst(pile: PileId): boolean {
  return pile === STOCK || pile === RESERVE;
}

export function pileIn({ piles }: Arrangement, pile: PileId): ArrangedPile {
  return piles[pile] as ArrangedPile;
}

export function idAt(draft: Draft, { pile, index }: Place): string | null {
  return pileIn(draft, pile).cards[index] ?? null;
}

export function isFaceUp(draft: Draft, { pile, index }: Place): boolean {
  return index >= pileIn(draft, pile).faceDown;
}

export function isAt(cursor: Cursor, { pile, index }: Place): boolean {
  return cursor.pile === pile && cursor.index === index;
}

/** In a deal, a foundation can only hold the card that started it. */
export function asksBase({ needsBase, isDeal, cursor }: Draft): boolean {
  return needsBase || (isDeal && isFoundation(cursor.pile));
}

/** A pile's places in the order that they are entered. */
export function indexesIn(draft: Arrangement, pile: PileId): number[] {
  const indexes = pileIn(draft, pile).cards.map((_, index) => index);
  return isTopFirst(pile) ? indexes.reverse() : indexes;
}

/** An empty table, or one with a blank for each card of a deal. */
export function newDraft(game: Game, rules: string, isDeal: boolean): Draft {
  const { piles: dealt, ...counters } = patternOf(game, rules);
  const needsBase = dealsBase(game);
  const piles = Object.entries(dealt).map(([pile, { cards, faceDown }]) => {
    if (isFoundation(pile))
      return [pile, { cards: needsBase ? [] : cards.map(({ id }) => id), faceDown }];
    return [pile, isDeal ? { cards: cards.map(() => null), faceDown } : { cards: [], faceDown: 0 }];
  });
  const cursor = { pile: pilesInTurn(game)[0] as PileId };
  const draft = { ...counters, piles: Object.fromEntries(piles), cursor, isDeal, needsBase };
  return { ...draft, cursor: nextBlank(game, draft) ?? cursor };
}

export function draftOf(game: Game, { learnt: _, ...arrangement }: Arrangement): Draft {
  const cursor = { pile: game.piles.find(isColumn) as PileId };
  return { ...arrangement, cursor, isDeal: false, needsBase: false };
}

/** Only a column says how many of its cards lie face down. For the others, the rules do. */
export function withPile(
  game: Game,
  draft: Draft,
  pile: PileId,
  cards: ArrangedPile['cards'],
  faceDown: number = pileIn(draft, pile).faceDown,
): Draft {
  const hidesReserve = pile === RESERVE && patternOf(game, draft.rules).piles[pile]?.faceDown;
  const byRule = pile === STOCK ? cards.length : hidesReserve ? Math.max(0, cards.length - 1) : 0;
  const lie = { cards, faceDown: isColumn(pile) ? Math.min(faceDown, cards.length) : byRule };
  return withCopiesApart(game, { ...draft, piles: { ...draft.piles, [pile]: lie } });
}

export function withFoundation(game: Game, draft: Draft, pile: PileId, top: Card): Draft {
  return withPile(game, draft, pile, builtUpTo(game, draft, pile, top).map(makeCard));
}

/** With nothing on the foundations, so that the card which starts them is asked for. */
export function withoutBase(game: Game, draft: Draft): Draft {
  const cleared = foundationsIn(game).reduce((now, pile) => withPile(game, now, pile, []), draft);
  return { ...cleared, needsBase: true };
}

/** With one card on the foundations, which gives the base rank. */
export function withBase(game: Game, draft: Draft, card: Card): Draft {
  const started = withPile(game, withoutBase(game, draft), foundationOf(card.suit), [card.id]);
  return { ...started, baseRank: card.rank, needsBase: false };
}

/** With two decks, a card that is there twice is its second copy the second time, if that is free. */
function withCopiesApart(game: Game, draft: Draft): Draft {
  const free = unplaced(game, draft);
  const met = new Set<string | null>();
  const apart = (id: string | null): string | null => {
    const at = met.has(id) ? free.findIndex((card) => id?.startsWith(makeCard(card))) : -1;
    met.add(id);
    return at < 0 ? id : (free.splice(at, 1)[0] as Card).id;
  };
  return mapCards(draft, apart);
}

export function hasChoiceOfRules({ ruleSets, switches }: Listing): boolean {
  return ruleSets.length > 1 || switches !== undefined;
}

/** The same cards under other rules, with the counters that those start from. */
export function withRules(game: Game, { pass: _, ...draft }: Draft, rules: string): Draft {
  const { piles, baseRank, ...opening } = patternOf(game, rules);
  const ruled = { ...draft, ...opening };
  const reserve = draft.piles[RESERVE];
  return reserve ? withPile(game, ruled, RESERVE, reserve.cards) : ruled;
}

export type Counter = 'baseRank' | 'pass' | 'shufflesLeft';

export function withCounter(game: Game, draft: Draft, counter: Counter, value: number): Draft {
  const counted = { ...draft, [counter]: value };
  return counter === 'baseRank' ? withFoundationsRebuilt(game, counted) : counted;
}

/** For a new base rank. A foundation keeps its top card, unless that is the one which started it. */
function withFoundationsRebuilt(game: Game, draft: Draft): Draft {
  return foundationsIn(game).reduce((now, pile) => {
    const [top, beneath] = (pileIn(now, pile).cards as string[]).map(cardOf).reverse();
    if (!top) return now;
    const start = cardOf(makeCard({ suit: top.suit, rank: draft.baseRank as Rank }));
    return withFoundation(game, now, pile, beneath ? top : start);
  }, draft);
}

/** The places off the foundations. Those that lie face up come first, since the others may stay unknown. */
export function placesInTurn(game: Game, draft: Draft): Place[] {
  return pilesInTurn(game)
    .filter((pile) => !isFoundation(pile))
    .flatMap((pile) => indexesIn(draft, pile).map((index) => ({ pile, index })))
    .sort((a, b) => Number(isFaceUp(draft, b)) - Number(isFaceUp(draft, a)));
}

export function blanksOf(game: Game, draft: Draft): Place[] {
  return placesInTurn(game, draft).filter((place) => idAt(draft, place) === null);
}

/** The blank after the cursor's, or the first. In a game under way, a face-down one waits to be chosen. */
export function nextBlank(game: Game, draft: Draft): Place | undefined {
  const { cursor, isDeal } = draft;
  const blanks = blanksOf(game, draft);
  const at = blanks.findIndex((place) => isAt(cursor, place));
  const isAtHidden = blanks[at] && !isFaceUp(draft, blanks[at]);
  return [...blanks.slice(at + 1), ...blanks.slice(0, Math.max(0, at))].find(
    (place) => isDeal || isFaceUp(draft, place) || (isAtHidden && place.pile === cursor.pile),
  );
}

/** Where a pile is taken up: at its first blank. Failing that, at its first card in a deal, and otherwise after its last. */
export function cursorIn(game: Game, draft: Draft, pile: PileId): Cursor {
  const blank = blanksOf(game, draft).find(
    (each) => each.pile === pile && (draft.isDeal || isFaceUp(draft, each)),
  );
  const isFull = roleOf(pile) === 'cell' && pileIn(draft, pile).cards.length > 0;
  const first =
    isFull || (draft.isDeal && !isFoundation(pile)) ? indexesIn(draft, pile)[0] : undefined;
  return { pile, index: blank?.index ?? first };
}

export function toNextPile(game: Game, draft: Draft): Draft {
  const { cursor, isDeal } = draft;
  const all = pilesInTurn(game);
  const at = all.indexOf(cursor.pile);
  const onward = [...all.slice(at + 1), ...all.slice(0, at + 1)].filter(
    (pile) => !isDeal || (!isFoundation(pile) && isOpen(game, draft, pile)),
  );
  const withBlank = onward.find((pile) => isDeal && pileIn(draft, pile).cards.includes(null));
  // Cells are alike, so one that is left empty ends them.
  const endsCells = roleOf(cursor.pile) === 'cell' && pileIn(draft, cursor.pile).cards.length === 0;
  const pile =
    withBlank ?? (onward.find((each) => !endsCells || roleOf(each) !== 'cell') as PileId);
  return { ...draft, cursor: cursorIn(game, draft, pile) };
}

/** Whether the cursor may go there. A deal has only the places that are dealt. */
function isOpen(game: Game, { piles, isDeal }: Draft, pile: PileId): boolean {
  if (!piles[pile] || roleOf(pile) === 'button') return false;
  return !isDeal || (isFoundation(pile) ? dealsBase(game) : piles[pile].cards.length > 0);
}

/** A tap on a card means that very card, to be replaced. A foundation is entered as a whole. */
export function pointAt(game: Game, draft: Draft, { pile, index }: Place): Draft {
  if (!isOpen(game, draft, pile)) return draft;
  const meansPile = index < 0 || isFoundation(pile);
  return { ...draft, cursor: meansPile ? cursorIn(game, draft, pile) : { pile, index } };
}

/** Whether a card can be added to the cursor's pile. */
export function hasRoom(draft: Draft): boolean {
  const { pile } = draft.cursor;
  return !draft.isDeal && (roleOf(pile) !== 'cell' || pileIn(draft, pile).cards.length === 0);
}

export function toEndOfPile(_: Game, draft: Draft): Draft {
  return hasRoom(draft) ? { ...draft, cursor: { pile: draft.cursor.pile } } : draft;
}
