// The positions that are being entered. Each has its own key, so that none overwrites another.

import { DECK } from '../../cards/card.ts';
import {
  arrangementIn,
  type Draft,
  isSameLie,
  parseDraft,
  type SavedDraft,
  STEPS_KEPT,
} from '../../formats/draft.ts';
import { DRAFT_PREFIX } from '../../formats/saved-game.ts';
import { cardOf, dealsBase, patternOf, placesIn } from '../../formats/written/arrangement.ts';
import { makeCompact } from '../../formats/written/compact.ts';
import { faultsOf } from '../../formats/written/faults.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { isObject } from '../../input/typed.ts';
import type { Game } from '../../rules/game.ts';
import { isFoundation } from '../../rules/piles.ts';
import type { Position } from '../../rules/position.ts';
import type { Archive } from '../storage/archive.ts';
import { digestOf } from '../storage/ids.ts';

/** A draft with its steps of undo, and its game. */
export interface Work extends Omit<SavedDraft, 'savedAt'> {
  readonly table: TableGame;
}

export interface DraftSummary {
  readonly id: string;
  readonly table: TableGame;
  /** Only to be drawn. */
  readonly position: Position;
  /** How many cards have been entered. */
  readonly entered: number;
  readonly savedAt: number;
}

/** Where earlier releases kept the steps of their only draft, even once it had been played. */
const ONLY_DRAFT = 'set-up';
/** Stands on the table for a card that has no name yet. */
const BLANK = { ...DECK[0], isUnknown: true };

export function saveDraft(archive: Archive, { table: _, steps, ...rest }: Work): void {
  const saved: SavedDraft = { ...rest, steps: steps.slice(-STEPS_KEPT), savedAt: Date.now() };
  archive.write({ state: { [DRAFT_PREFIX + saved.id]: saved } });
}

export function discardDraft(archive: Archive, id: string): void {
  archive.write({ state: { [DRAFT_PREFIX + id]: null } });
}

/** Undefined if there is none, or it is damaged. */
export async function readDraft(archive: Archive, id: string): Promise<Work | undefined> {
  return parseDraft(await archive.state(DRAFT_PREFIX + id));
}

/** The stored draft, if another tab has changed it from the one that is `known`. */
export async function readChangedDraft(
  archive: Archive,
  id: string,
  known: Draft,
): Promise<Work | undefined> {
  const stored = await archive.state(DRAFT_PREFIX + id);
  // Checking every step is too slow to do at each tap.
  const last = isObject(stored) && Array.isArray(stored.steps) && stored.steps.at(-1);
  if (isObject(last) && isSameLie(last as unknown as Draft, known)) return undefined;
  return parseDraft(stored);
}

/** The latest first. */
export async function listDrafts(archive: Archive): Promise<DraftSummary[]> {
  await moveOnlyDraft(archive);
  const stored = Object.values(await archive.states(DRAFT_PREFIX));
  return (await Promise.all(stored.map(parseDraft)))
    .flatMap((work) => {
      if (!work) return [];
      const { id, table, steps, savedAt } = work;
      const draft = steps.at(-1) as Draft;
      const entered = enteredIn(table.game, draft);
      if (entered === 0 && steps.length === 1) return [];
      return { id, table, position: pictureOf(draft), entered, savedAt };
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Every card that has a name is shown, so that it can be checked. The others show their backs. */
export function pictureOf(draft: Draft): Position {
  const { piles, ...counters } = arrangementIn(draft);
  const shown = Object.entries(piles).map(([pile, { cards }]) => [
    pile,
    { cards: cards.map((id) => (id === null ? BLANK : cardOf(id))), faceDown: 0 },
  ]);
  return { ...counters, piles: Object.fromEntries(shown) };
}

/** Not counting the cards that every deal of the game puts on the foundations. */
function enteredIn(game: Game, draft: Draft): number {
  const given = dealsBase(game) ? 0 : game.foundationCards(patternOf(game, draft.rules));
  return Math.max(0, placesIn(draft).filter(({ id }) => id !== null).length - given);
}

/** Gives it a key of its own, unless it was played or only looked at. */
async function moveOnlyDraft(archive: Archive): Promise<void> {
  const stored = await archive.state(ONLY_DRAFT);
  const work = await parseDraft({
    id: `${digestOf(JSON.stringify([stored]))}`,
    steps: stored,
    savedAt: 0,
  });
  if (!work) return;
  const { game } = work.table;
  const entered = arrangementIn(work.steps.at(-1) as Draft);
  const start = makeCompact(game, entered);
  const games = await archive.gamesOn(game.id, entered.rules, 0);
  const isPlayed = games.some(({ position = '' }) => beforeNaming(position) === start);
  const isOpen = faultsOf(game, entered).next().done ? work.steps.length > 1 && !isPlayed : true;
  // Those releases let a deal lose places, and only a game under way can be given more.
  const steps = work.steps.map((step) => ({
    ...step,
    isDeal: step.isDeal && isLaidOut(game, step),
  }));
  // A backup may bring it a second time.
  if (isOpen && !(await readDraft(archive, work.id))) saveDraft(archive, { ...work, steps });
  archive.write({ state: { [ONLY_DRAFT]: null } });
}

function isLaidOut(game: Game, { rules, piles }: Draft): boolean {
  return Object.entries(patternOf(game, rules).piles).every(
    ([pile, { cards }]) => isFoundation(pile) || piles[pile]?.cards.length === cards.length,
  );
}

/** A set-up's text as it was entered, without the cards that were named as they turned up. */
function beforeNaming(position: string): string {
  const [start = '', learnt = ''] = position.split('_learnt-');
  const cards = /[2-9ATJQK][CDHS]b?/g;
  const named: readonly string[] = learnt.match(cards) ?? [];
  return start.replace(cards, (id) => (named.includes(id) ? 'X' : id));
}
