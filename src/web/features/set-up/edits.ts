// What the editor's keys do to a draft. Every function is pure.

import { type Card, makeCard } from '../../../cards/card.ts';
import type { Cursor, Draft } from '../../../formats/draft.ts';
import { type Place, patternOf, placesIn, unplaced } from '../../../formats/written/arrangement.ts';
import { hidesColumns } from '../../../formats/written/write.ts';
import type { Game } from '../../../rules/game.ts';
import {
  declarationOf,
  foundationsOf,
  isColumn,
  isFoundation,
  RESERVE,
  roleOf,
  STOCK,
} from '../../../rules/piles.ts';
import type { PileId } from '../../../rules/position.ts';
import {
  asksBase,
  blanksOf,
  cursorIn,
  idAt,
  isAt,
  isFaceUp,
  isTopFirst,
  nextBlank,
  pileIn,
  placesInTurn,
  toNextPile,
  withBase,
  withFoundation,
  withoutBase,
  withPile,
} from './draft.ts';

/**
 * Puts a card at the cursor, and moves on. One that has a place already is taken from there, and
 * that place is asked for next.
 */
export function pick(game: Game, draft: Draft, face: Card): Draft {
  const { cursor, picked } = draft;
  if (asksBase(draft)) return pickBase(game, draft, face);
  if (isFoundation(cursor.pile)) return pickTop(game, draft, face);

  const { pile, index } = cursor;
  const cleared = index === undefined ? draft : withId(game, draft, { pile, index }, null);
  const free = unplaced(game, cleared).find((card) => makeCard(card) === makeCard(face));
  const holders = free ? [] : holdersOf(cleared, face);
  const from = holders.find(({ id }) => id !== picked?.id) ?? holders[0];
  // A slow double tap.
  if (from && from.id === picked?.id && !picked.back) return draft;
  // A foundation keeps its card, and the two are shown as a fault.
  const id = free?.id ?? from?.id ?? face.id;
  const left = from ? withId(game, cleared, from, null) : cleared;
  const placed =
    index === undefined ? add(game, left, [id]) : withId(game, left, { pile, index }, id);
  // Of two copies the wrong one may have been taken, so its place is always asked for.
  const filled = holders.length > 1 ? placed : withLastCard(game, placed);
  // A card that is added to a squared pile goes beneath the others.
  const lifted = Number(index === undefined && from?.pile === pile && isTopFirst(pile));
  const vacated = from && { pile: from.pile, index: from.index + lifted };
  if (vacated && idAt(filled, vacated) === null)
    return { ...filled, cursor: vacated, picked: { id, back: picked?.back ?? pile } };
  return { ...filled, cursor: onward(game, draft, filled), picked: { id } };
}

/** Takes away the card at the cursor, or else the one before it. In a deal, its place stays. */
export function remove(game: Game, draft: Draft): Draft {
  const { pile, index: chosen } = draft.cursor;
  const { cards, faceDown } = pileIn(draft, pile);
  if (draft.needsBase) return draft;
  if (asksBase(draft)) return withoutBase(game, draft);
  if (draft.isDeal) {
    const places = placesInTurn(game, draft);
    const last = places
      .slice(0, places.findIndex((place) => isAt(draft.cursor, place)) + 1)
      .findLast((place) => idAt(draft, place) !== null);
    return last ? { ...withId(game, draft, last, null), cursor: last } : draft;
  }
  if (cards.length === 0) return draft;
  const index = chosen ?? (isTopFirst(pile) ? 0 : cards.length - 1);
  if (chosen !== undefined && cards[index] && isColumn(pile) && index < faceDown)
    return withId(game, draft, { pile, index }, null);
  const left = cards.filter((_, at) => at !== index);
  return {
    ...withPile(game, draft, pile, left, faceDown - Number(index < faceDown)),
    cursor: { pile },
  };
}

/** What the key that moves cards along would do: make room for one that was skipped, or close up. */
export type Shifting = 'insert' | 'close';

export function shiftingIn(game: Game, draft: Draft): Shifting | undefined {
  const { pile, index } = draft.cursor;
  if (index === undefined || draft.needsBase) return undefined;
  const isNamed = idAt(draft, { pile, index }) !== null;
  if (draft.isDeal)
    return runFrom(game, draft).length < 2 ? undefined : isNamed ? 'insert' : 'close';
  if (roleOf(pile) === 'cell') return isNamed ? undefined : 'close';
  if (isNamed) return 'insert';
  return isFaceUp(draft, { pile, index }) || draft.picked?.back ? 'close' : undefined;
}

/** In a deal the places stay, so the cards move along them, from pile to pile as they were entered. */
export function shift(game: Game, draft: Draft): Draft {
  const { pile, index = 0 } = draft.cursor;
  const shifting = shiftingIn(game, draft);
  if (!shifting) return draft;
  if (draft.isDeal) {
    const run = runFrom(game, draft);
    const ids = run.map((place) => idAt(draft, place));
    const moved = shifting === 'insert' ? [null, ...ids] : [...ids.slice(1), null];
    const shifted = run.reduce(
      (now, place, at) => withId(game, now, place, moved[at] ?? null),
      draft,
    );
    return shifting === 'insert' ? shifted : { ...shifted, cursor: run.at(-1) as Place };
  }
  if (shifting === 'close') {
    const closed = remove(game, draft);
    return { ...closed, cursor: cursorIn(game, closed, draft.picked?.back ?? pile) };
  }
  const { cards, faceDown } = pileIn(draft, pile);
  const at = index + Number(isTopFirst(pile));
  const spread = [...cards.slice(0, at), null, ...cards.slice(at)];
  return {
    ...withPile(game, draft, pile, spread, faceDown + Number(index < faceDown)),
    cursor: { pile, index: at },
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

function pickBase(game: Game, draft: Draft, face: Card): Draft {
  const [from] = holdersOf(draft, face);
  const based = withBase(game, from ? withId(game, draft, from, null) : draft, face);
  if (!draft.isDeal) return { ...based, picked: { id: face.id } };
  const filled = withLastCard(game, based);
  const cursor = nextBlank(game, { ...filled, cursor: { pile: STOCK } }) ?? draft.cursor;
  return { ...filled, cursor, picked: { id: face.id } };
}

/** A card of another suit goes to its own foundation. */
function pickTop(game: Game, draft: Draft, face: Card): Draft {
  const { pile } = draft.cursor;
  const own = foundationsOf(face.suit)[declarationOf(pile).number - 1] as PileId;
  const built = withFoundation(game, draft, own, face);
  return { ...(own === pile ? toNextPile(game, built) : built), picked: { id: face.id } };
}

/** Where the cursor goes once the place that it had in `before` is filled. */
function onward(game: Game, before: Draft, after: Draft): Cursor {
  const { cursor, picked, isDeal } = before;
  if (picked?.back) {
    if (!isDeal) return cursorIn(game, after, picked.back);
    const next = blanksOf(game, after).find(
      (place) => isFaceUp(after, place) || place.pile === picked.back,
    );
    if (next) return next;
  }
  const isCell = roleOf(cursor.pile) === 'cell';
  if (cursor.index === undefined) return isCell ? toNextPile(game, after).cursor : cursor;
  // Even to the last card, which is filled in, so that picking it as well does no harm.
  return nextBlank(game, before) ?? (isDeal || isCell ? cursor : { pile: cursor.pile });
}

/** The cursor's place, and the named ones after it that lie the same way up. From a card, also the blank that ends them. */
function runFrom(game: Game, draft: Draft): Place[] {
  const all = placesInTurn(game, draft);
  const onward = all.slice(all.findIndex((place) => isAt(draft.cursor, place)));
  const run = onward.filter(
    (place) => isFaceUp(draft, place) === isFaceUp(draft, onward[0] as Place),
  );
  const end = run.findIndex((place, at) => at > 0 && idAt(draft, place) === null);
  return end < 0 ? run : run.slice(0, end + Number(idAt(draft, run[0] as Place) !== null));
}

/** The places off the foundations that hold either copy of a card. */
function holdersOf(draft: Draft, face: Card): (Place & { readonly id: string | null })[] {
  return placesIn(draft).filter(
    ({ pile, id }) => !isFoundation(pile) && id?.startsWith(makeCard(face)),
  );
}

function withId(game: Game, draft: Draft, { pile, index }: Place, id: string | null): Draft {
  const cards = pileIn(draft, pile).cards.map((each, at) => (at === index ? id : each));
  return withPile(game, draft, pile, cards);
}

function withLastCard(game: Game, draft: Draft): Draft {
  const [blank, ...otherBlanks] = blanksOf(game, draft);
  const [card, ...otherCards] = unplaced(game, draft);
  if (!blank || !card || otherBlanks.length + otherCards.length > 0) return draft;
  return withId(game, draft, blank, card.id);
}
