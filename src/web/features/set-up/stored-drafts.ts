// The draft and its last few steps, kept in the store so that a reload loses nothing.

import * as v from 'valibot';
import { RANKS } from '../../../cards/card.ts';
import { packOf } from '../../../formats/written/arrangement.ts';
import { loadTable } from '../../../games/house.ts';
import type { TableGame } from '../../../handling/table-game.ts';
import { InputError } from '../../../input/error.ts';
import { isFoundation } from '../../../rules/piles.ts';
import { parseRules } from '../../../rules/rule-sets.ts';
import type { Archive } from '../../storage/archive.ts';
import type { Draft } from './draft.ts';

/** A draft, last, after the steps that led to it. */
export interface Work {
  readonly table: TableGame;
  readonly steps: readonly Draft[];
}

const KEY = 'set-up';
const STEPS_KEPT = 20;
const SMALL = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(300));
const PILE = v.object({
  cards: v.pipe(v.array(v.nullable(v.string())), v.maxLength(300)),
  faceDown: SMALL,
});
const DRAFTS = v.array(
  v.object({
    game: v.string(),
    rules: v.string(),
    baseRank: v.optional(v.picklist(RANKS)),
    pass: v.optional(SMALL),
    shufflesLeft: v.optional(SMALL),
    piles: v.record(v.string(), PILE),
    cursor: v.object({ pile: v.string(), index: v.optional(SMALL) }),
    isDeal: v.boolean(),
    needsBase: v.boolean(),
  }),
);

export function storeWork(archive: Archive, { steps }: Work): void {
  archive.write({ state: { [KEY]: steps.slice(-STEPS_KEPT) } });
}

/** Undefined if there is none, or it is damaged. */
export async function readWork(archive: Archive): Promise<Work | undefined> {
  const { success, output: steps } = v.safeParse(DRAFTS, await archive.state(KEY));
  if (!success || !steps[0]) return undefined;
  try {
    const table = await loadTable(steps[0].game);
    return steps.every((draft) => isOf(table, draft)) ? { table, steps } : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function isOf({ game }: TableGame, { game: id, rules, piles, cursor }: Draft): boolean {
  const ids = new Set(packOf(game).map((card) => card.id));
  return (
    id === game.id &&
    parseRules(game, rules).id === rules &&
    `${Object.keys(piles)}` === `${game.piles}` &&
    (cursor.index ?? -1) < (piles[cursor.pile]?.cards.length ?? -1) &&
    Object.entries(piles).every(([pile, { cards }]) =>
      cards.every((card) => (card === null ? !isFoundation(pile) : ids.has(card))),
    )
  );
}
