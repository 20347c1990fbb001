// A position that is being entered, as the store and backups hold it.

import * as v from 'valibot';
import { RANKS } from '../cards/card.ts';
import { importTable } from '../games/manifest.ts';
import type { TableGame } from '../handling/table-game.ts';
import { InputError } from '../input/error.ts';
import type { Game } from '../rules/game.ts';
import { isFoundation, STOCK } from '../rules/piles.ts';
import { parseRules } from '../rules/rule-sets.ts';
import { COUNT, TIME, WORD } from './saved-game.ts';
import { type Arrangement, packOf } from './written/arrangement.ts';

/** A column's `faceDown` may take in all its cards, while the face-up ones are still to come. */
export type Draft = Arrangement & Readonly<v.InferOutput<typeof EDITING>>;
export type Cursor = Draft['cursor'];

export interface SavedDraft {
  readonly id: string;
  /** The draft, last, after the steps that Undo goes back through. */
  readonly steps: readonly Draft[];
  /** The id of the set-up game whose cards it corrects. */
  readonly of?: string;
  readonly savedAt: number;
}

export const STEPS_KEPT = 20;

const SMALL = v.pipe(COUNT, v.maxValue(300));
const PILE = v.object({
  cards: v.pipe(v.array(v.nullable(v.string())), v.maxLength(300)),
  faceDown: SMALL,
});
const EDITING = v.object({
  /** Without an index, the next card is added to the pile. */
  cursor: v.object({ pile: v.string(), index: v.optional(SMALL) }),
  /** It was laid out as a deal, with a blank for each card. */
  isDeal: v.boolean(),
  /** The card that started the foundations is asked for first. */
  needsBase: v.boolean(),
  /**
   * The card that the last press entered. If it was taken from another place, the cursor is there,
   * and goes `back` to this pile afterwards.
   */
  picked: v.optional(v.object({ id: v.string(), back: v.optional(v.string()) })),
});
const DRAFT = v.object({
  game: v.string(),
  rules: v.string(),
  baseRank: v.optional(v.picklist(RANKS)),
  pass: v.optional(SMALL),
  shufflesLeft: v.optional(SMALL),
  piles: v.record(v.string(), PILE),
  ...EDITING.entries,
});

/** The form alone. `parseDraft` checks the cards too. */
export const SAVED_DRAFT: v.GenericSchema<SavedDraft> = v.object({
  id: WORD,
  steps: v.pipe(v.array(DRAFT), v.minLength(1), v.maxLength(STEPS_KEPT)),
  of: v.optional(WORD),
  savedAt: TIME,
});

/** With its game. Undefined if it is damaged. */
export async function parseDraft(
  value: unknown,
): Promise<(SavedDraft & { readonly table: TableGame }) | undefined> {
  const { success, output: saved } = v.safeParse(SAVED_DRAFT, value);
  if (!success) return undefined;
  try {
    const table = await importTable(saved.steps[0]?.game);
    const isSound = saved.steps.every((draft) => isDraftOf(table.game, draft));
    return isSound ? { ...saved, table } : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function isDraftOf(game: Game, { game: id, rules, piles, cursor, picked }: Draft): boolean {
  const ids = packOf(game);
  return (
    id === game.id &&
    parseRules(game, rules).id === rules &&
    `${Object.keys(piles)}` === `${game.piles}` &&
    (cursor.index ?? -1) < (piles[cursor.pile]?.cards.length ?? -1) &&
    (!picked || (ids.has(picked.id) && game.piles.includes(picked.back ?? cursor.pile))) &&
    Object.entries(piles).every(([pile, { cards }]) =>
      cards.every((card) => (card === null ? !isFoundation(pile) : ids.has(card))),
    )
  );
}

/** The draft as it would lie if it were finished now. */
export function arrangementIn(draft: Draft): Arrangement {
  const { cursor, isDeal, needsBase, picked, piles, ...rest } = draft;
  const lying = Object.entries(piles).map(([pile, { cards, faceDown }]) => {
    const most = pile === STOCK ? cards.length : Math.max(0, cards.length - 1);
    return [pile, { cards, faceDown: Math.min(faceDown, most) }];
  });
  return { ...rest, piles: Object.fromEntries(lying) };
}

export function isSameLie(a: Draft, b: Draft): boolean {
  const lieOf = ({ piles, rules, baseRank, pass, shufflesLeft }: Draft): string =>
    JSON.stringify([piles, rules, baseRank, pass, shufflesLeft]);
  return lieOf(a) === lieOf(b);
}
