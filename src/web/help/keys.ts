import type { Slot } from '../../games/table-layout.ts';
import type { Session } from '../../play/session.ts';

export type KeyRow = readonly [keys: readonly string[], meaning: string];

export const CURSOR_KEYS: readonly KeyRow[] = [
  [['Arrows'], 'Move between piles, and along a column'],
  [['Enter', 'Space'], 'Pick a card up, then put it down'],
  [['Esc'], 'Put the card back'],
];

export const GAME_KEYS: readonly KeyRow[] = [
  [['Z', 'Y'], 'Undo, and redo'],
  [['H'], 'Hint'],
  [['N'], 'New game'],
  [['P'], 'Pause'],
  [['M'], 'Sound on or off'],
  [['T'], 'Read the table, with a screen reader'],
  [['L'], 'List the moves you can make'],
  [['?'], 'This page'],
];

/** A game's slots, for their names and keys, which are the same at every size. */
export function slotsOf({ table, opening }: Session): readonly Slot[] {
  return table.layout(opening, { width: 1280, height: 800 }).slots;
}

/** The keys of the piles in this game's layout, with a row for each kind of pile. */
export function pileKeys(session: Session): KeyRow[] {
  const { table, opening } = session;
  const slots = slotsOf(session);
  const presses = table.game.moves(opening).filter((move) => move.kind === 'pile');
  return [...new Set(slots.map(kindOf))].map((kind) => {
    const piles = slots.filter((slot) => kindOf(slot) === kind);
    const keys = [...new Set(piles.map(({ key }) => key.toUpperCase()))];
    const press = presses.find(({ pile }) => pile === piles[0]?.pile);
    if (press) return [keys, table.describe(press)];
    if (piles.length === 1) return [keys, `The ${kind}`];
    if (keys.length === 1) return [keys, `The ${kind}s, in turn`];
    const second = piles.find(({ key }, at) => piles.findIndex((pile) => pile.key === key) < at);
    const again = second ? `. Press ${second.key} again for ${second.name.toLowerCase()}` : '';
    return [asRanges(keys), `The ${kind}s${again}`];
  });
}

/** "Column 3" is a column. */
function kindOf({ name }: Slot): string {
  return name.replace(/ .*/, '').toLowerCase();
}

/** Three or more keys that follow each other become one, such as "1–4". */
function asRanges(keys: readonly string[]): string[] {
  const runs: string[][] = [];
  for (const key of keys) {
    const run = runs.at(-1);
    if (run?.at(-1)?.charCodeAt(0) === key.charCodeAt(0) - 1) run.push(key);
    else runs.push([key]);
  }
  return runs.flatMap((run) => (run.length < 3 ? run : `${run[0]}–${run.at(-1)}`));
}
