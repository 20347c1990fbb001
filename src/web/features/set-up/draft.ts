// A position that is being entered, and where its next card goes. Every function is pure.

import type { Rank } from '../../../cards/card.ts';
import type { Cursor, Draft } from '../../../formats/draft.ts';
import {
  type ArrangedPile,
  type Arrangement,
  dealsBase,
  type Place,
  patternOf,
} from '../../../formats/written/arrangement.ts';
import type { Game } from '../../../rules/game.ts';
import { isColumn, isFoundation, RESERVE, type Role, roleOf, STOCK } from '../../../rules/piles.ts';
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
  return { ...draft, piles: { ...draft.piles, [pile]: lie } };
}

/** The same cards under other rules, or with other counters. */
export function withRules(
  game: Game,
  draft: Draft,
  changes: {
    readonly rules?: string;
    readonly baseRank?: Rank;
    readonly pass?: number;
    readonly shufflesLeft?: number;
  },
): Draft {
  const { piles: _, baseRank: __, ...opening } = patternOf(game, changes.rules ?? draft.rules);
  const { pass: ___, ...kept } = draft;
  const needsBase = draft.needsBase && !changes.baseRank;
  const changed = { ...(changes.rules ? { ...kept, ...opening } : draft), ...changes, needsBase };
  const reserve = draft.piles[RESERVE];
  return reserve ? withPile(game, changed, RESERVE, reserve.cards) : changed;
}

/** Blanks that lie face up come first, since the others may stay unknown. */
export function blanksOf(game: Game, draft: Draft): (Place & { readonly isFaceUp: boolean })[] {
  const blanks = pilesInTurn(game).flatMap((pile) => {
    const { cards, faceDown } = pileIn(draft, pile);
    return indexesIn(draft, pile)
      .filter((index) => cards[index] === null)
      .map((index) => ({ pile, index, isFaceUp: index >= faceDown }));
  });
  return blanks.sort((a, b) => Number(b.isFaceUp) - Number(a.isFaceUp));
}

/** The blank after the cursor's, or the first. In a game under way, a face-down one waits to be chosen. */
export function nextBlank(game: Game, draft: Draft): Place | undefined {
  const { cursor, isDeal } = draft;
  const blanks = blanksOf(game, draft);
  const at = blanks.findIndex(({ pile, index }) => pile === cursor.pile && index === cursor.index);
  const next = [...blanks.slice(at + 1), ...blanks.slice(0, Math.max(0, at))].find(
    ({ pile, isFaceUp }) => isDeal || isFaceUp || (at >= 0 && pile === cursor.pile),
  );
  return next && { pile: next.pile, index: next.index };
}

/** Where a pile is taken up: at its first blank in a deal, and otherwise after its last card. */
function cursorIn(game: Game, draft: Draft, pile: PileId): Cursor {
  const blank = blanksOf(game, draft).find(
    (each) => each.pile === pile && (draft.isDeal || each.isFaceUp),
  );
  const isFull = roleOf(pile) === 'cell' && pileIn(draft, pile).cards.length > 0;
  return { pile, index: blank?.index ?? (isFull ? 0 : undefined) };
}

export function toNextPile(game: Game, draft: Draft): Draft {
  const { cursor, isDeal } = draft;
  const all = pilesInTurn(game);
  const at = all.indexOf(cursor.pile);
  const onward = [...all.slice(at + 1), ...all.slice(0, at + 1)];
  const withBlank = onward.find((pile) => isDeal && pileIn(draft, pile).cards.includes(null));
  // Cells are alike, so one that is left empty ends them.
  const isDone = (pile: PileId): boolean =>
    roleOf(pile) === 'cell' &&
    roleOf(cursor.pile) === 'cell' &&
    pileIn(draft, cursor.pile).cards.length === 0;
  const pile = withBlank ?? (onward.find((each) => !isDone(each)) as PileId);
  return { ...draft, cursor: cursorIn(game, draft, pile) };
}

/** A tap on another pile's top card means the pile, to add to. Any other means that very card. */
export function pointAt(game: Game, draft: Draft, { pile, index }: Place): Draft {
  if (!draft.piles[pile]) return draft;
  const { cards } = pileIn(draft, pile);
  const isNewPile = pile !== draft.cursor.pile && index === cards.length - 1 && !isTopFirst(pile);
  const meansPile = index < 0 || isFoundation(pile) || (isNewPile && !draft.isDeal);
  return { ...draft, cursor: meansPile ? cursorIn(game, draft, pile) : { pile, index } };
}
