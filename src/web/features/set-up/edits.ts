// What the editor's keys do to a draft. Every function is pure.

import { type Card, makeCard } from '../../../cards/card.ts';
import type { Draft } from '../../../formats/draft.ts';
import { cardOf, patternOf, unplaced, withCard } from '../../../formats/written/arrangement.ts';
import { builtUpTo } from '../../../formats/written/foundations.ts';
import { hidesColumns } from '../../../formats/written/write.ts';
import type { Game } from '../../../rules/game.ts';
import {
  declarationOf,
  foundationOf,
  isColumn,
  isFoundation,
  RESERVE,
  roleOf,
  STOCK,
} from '../../../rules/piles.ts';
import { blanksOf, isTopFirst, nextBlank, pileIn, toNextPile, withPile } from './draft.ts';

/** The cards that may be picked now. With two decks, a face may be there twice. */
export function choicesIn(game: Game, draft: Draft): Card[] {
  const { pile } = draft.cursor;
  const left = unplaced(game, draft);
  if (draft.needsBase || !isFoundation(pile)) return left;
  const own = pileIn(draft, pile).cards.map((id) => cardOf(id as string));
  return [...own, ...left].filter(({ suit }) => suit === declarationOf(pile).suit);
}

/** Puts one of the choices at the cursor, and moves on if there is somewhere to move to. */
export function pick(game: Game, draft: Draft, card: Card): Draft {
  const { pile, index } = draft.cursor;
  if (draft.needsBase) {
    const started = withPile(game, draft, foundationOf(card.suit), [card.id]);
    return { ...started, baseRank: card.rank, needsBase: false };
  }
  if (isFoundation(pile)) {
    const choices = choicesIn(game, draft);
    const idOf = (face: Card): string =>
      (choices.find((each) => makeCard(each) === makeCard(face)) ?? face).id;
    return toNextPile(
      game,
      withPile(game, draft, pile, builtUpTo(game, draft, pile, card).map(idOf)),
    );
  }
  if (index === undefined) {
    const added = add(game, draft, [card.id]);
    return roleOf(pile) === 'cell' ? toNextPile(game, added) : added;
  }
  const named = withLastCard(game, { ...draft, ...withCard(draft, { pile, index }, card.id) });
  const next = nextBlank(game, draft);
  const isBlank = next && pileIn(named, next.pile).cards[next.index] === null;
  const isFull = draft.isDeal || roleOf(pile) === 'cell';
  return { ...named, cursor: isBlank ? next : { pile, index: isFull ? index : undefined } };
}

/** Takes away the card at the cursor, or the last one entered. A place that was dealt stays as a blank. */
export function remove(game: Game, draft: Draft): Draft {
  const { pile, index: chosen } = draft.cursor;
  const { cards, faceDown } = pileIn(draft, pile);
  if (cards.length === 0 || draft.needsBase) return draft;
  const index = chosen ?? (isTopFirst(pile) ? 0 : cards.length - 1);
  const staysBlank =
    chosen !== undefined && cards[index] && (draft.isDeal || (isColumn(pile) && index < faceDown));
  const left = cards.flatMap((id, at) => (at !== index ? [id] : staysBlank ? [null] : []));
  if (staysBlank) return withPile(game, draft, pile, left);
  return {
    ...withPile(game, draft, pile, left, faceDown - Number(index < faceDown)),
    cursor: { pile },
  };
}

/** What the key for face-down cards would do: add one, fill the stock with them, or turn a column's card. */
export type Hiding = 'add' | 'rest' | 'down' | 'up';

export function hidingIn(game: Game, draft: Draft): Hiding | undefined {
  const { pile, index } = draft.cursor;
  const { cards, faceDown } = pileIn(draft, pile);
  if (draft.needsBase || draft.isDeal) return undefined;
  if (pile === STOCK) return unaccounted(game, draft) > 0 ? 'rest' : undefined;
  if (pile === RESERVE)
    return cards.length > 0 && patternOf(game, draft.rules).piles[pile]?.faceDown
      ? 'add'
      : undefined;
  if (!isColumn(pile) || !hidesColumns(game)) return undefined;
  if (index === undefined) return 'add';
  return index < faceDown ? 'up' : index < cards.length - 1 ? 'down' : undefined;
}

export function hide(game: Game, draft: Draft): Draft {
  const { pile, index = 0 } = draft.cursor;
  const { cards, faceDown } = pileIn(draft, pile);
  const hiding = hidingIn(game, draft);
  if (!hiding || (hiding === 'add' && unaccounted(game, draft) <= 0)) return draft;
  if (hiding === 'up' || hiding === 'down')
    return withPile(game, draft, pile, cards, index + Number(hiding === 'down'));
  if (isColumn(pile)) return withPile(game, draft, pile, [null, ...cards], faceDown + 1);
  const unknown = Array(hiding === 'rest' ? unaccounted(game, draft) : 1).fill(null);
  return { ...add(game, draft, unknown), cursor: { pile } };
}

/** How many cards have no place yet, not even as an unknown one. */
export function unaccounted(game: Game, draft: Draft): number {
  return unplaced(game, draft).length - blanksOf(game, draft).length;
}

function add(game: Game, draft: Draft, added: readonly (string | null)[]): Draft {
  const { pile } = draft.cursor;
  const { cards } = pileIn(draft, pile);
  return withPile(
    game,
    draft,
    pile,
    isTopFirst(pile) ? [...added, ...cards] : [...cards, ...added],
  );
}

function withLastCard(game: Game, draft: Draft): Draft {
  const [blank, ...otherBlanks] = blanksOf(game, draft);
  const [card, ...otherCards] = unplaced(game, draft);
  if (!blank || !card || otherBlanks.length + otherCards.length > 0) return draft;
  return { ...draft, ...withCard(draft, blank, card.id) };
}
