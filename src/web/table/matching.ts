import type { Card } from '../../cards/card.ts';
import type { PileId, VisibleCards } from '../../rules/position.ts';
import type { Change } from './scene.ts';

interface Showing {
  readonly card: Card | null;
}

const BEAT_MS = 90;
const LONGEST_SEQUENCE_MS = 2000;

/** When each card that a change mentions should set off, in milliseconds. */
export function delaysOf(change: Change): Map<string, number> {
  if (change.kind !== 'play' && change.kind !== 'undo') return new Map();
  const steps = change.steps.flatMap(({ kind, cards }) =>
    kind === 'deal' ? cards.map((card) => [card]) : [cards],
  );
  const isUndo = change.kind === 'undo';
  // Only a card's last step is shown: it flies straight to where it ends up.
  const lastStep = new Map(steps.flatMap((cards, at) => cards.map(({ id }) => [id, at] as const)));
  const beats = [...new Set(lastStep.values())].sort((a, b) => (isUndo ? b - a : a - b));
  const beatMs = Math.min(BEAT_MS, LONGEST_SEQUENCE_MS / beats.length) / (isUndo ? 2 : 1);
  return new Map([...lastStep].map(([id, at]) => [id, beats.indexOf(at) * beatMs]));
}

/**
 * Decides which of the sprites on the table stands for each card of a new view. Face-down cards
 * have no identity, so they are matched by their place, or else in the order that they are dealt.
 */
export function matchSprites<S extends Showing>(
  before: ReadonlyMap<PileId, readonly S[]>,
  view: VisibleCards,
  delays: ReadonlyMap<string, number>,
  create: () => S,
): Map<PileId, S[]> {
  const free = new Set([...before.values()].flatMap((sprites) => [...sprites].reverse()));
  const byId = new Map([...free].map((sprite) => [sprite.card?.id, sprite]));
  const after = new Map(Object.keys(view).map((pile) => [pile, [] as S[]]));
  const places = Object.entries(view).flatMap(([pile, cards]) =>
    cards.map((card, index) => ({ pile, index, card })),
  );
  type Place = (typeof places)[number];

  /** Gives each place its pick if that is still free, and returns the places left over. */
  const assign = (open: Place[], pick: (place: Place) => S | undefined): Place[] =>
    open.filter((place) => {
      const sprite = pick(place);
      if (!sprite || !free.delete(sprite)) return true;
      (after.get(place.pile) as S[])[place.index] = sprite;
      return false;
    });
  const delayOf = ({ card }: Showing): number => (card && delays.get(card.id)) ?? 0;

  const unnamed = assign(places, ({ card }) => (card ? byId.get(card.id) : undefined));
  const displaced = assign(unnamed, ({ pile, index }) => before.get(pile)?.[index]);
  while (free.size < displaced.length) free.add(create());
  const waiting = [...free].sort((a, b) => delayOf(a) - delayOf(b));
  assign(
    displaced.sort((a, b) => delayOf(a) - delayOf(b)),
    () => waiting.shift(),
  );
  return after;
}
