import { roleOf } from '../../../rules/piles.ts';
import type { PileId } from '../../../rules/position.ts';
import type { Session } from '../../../session/session.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/help.ts';
import { say } from '../../../text/say.ts';
import { slotsOf } from '../../state/scene-of.ts';
import { keyOfPile, STRIP_KEY } from '../../table/keys.ts';

export type KeyRow = readonly [keys: readonly string[], meaning: string];

export const CURSOR_KEYS: readonly KeyRow[] = [
  [[words.arrows], words.arrowsMeaning],
  [[words.enter, words.space], words.enterMeaning],
  [[words.esc], words.putTheCardBack],
];

export const GAME_KEYS: readonly KeyRow[] = [
  [['Z', 'Y'], words.undoAndRedo],
  [['H'], words.hint],
  [['A'], words.sendUpKey],
  [['N'], common.newGame],
  [['P'], words.pause],
  [['M'], words.soundOnOrOff],
  [['T'], words.readTable],
  [['L'], words.listMoves],
  [['?'], words.thisPage],
];

export const STRIP_ROW: KeyRow = [[STRIP_KEY.toUpperCase()], words.stripKey];

/** The keys of the piles in this game's layout, with a row for each role. */
export function pileKeys(session: Session): KeyRow[] {
  const { table, opening } = session;
  const all = slotsOf(session).map(({ pile }) => pile);
  const presses = table.game.moves(opening).filter((move) => move.kind === 'pile');
  return [...new Set(all.map(roleOf))].map((role) => {
    const piles = all.filter((pile) => roleOf(pile) === role);
    const keys = [...new Set(piles.map((pile) => keyOfPile(pile).toUpperCase()))];
    const press = presses.find(({ pile }) => pile === piles[0]);
    if (press) return [keys, say(table.describe(press))];
    const group = table.nameOf(piles[0] as PileId, 'group');
    if (piles.length === keys.length) return [asRanges(keys), say(group)];
    if (keys.length === 1) return [keys, say(words.inTurn({ group }))];

    const second = piles[keys.length] as PileId;
    const again = { group, key: keyOfPile(second), pile: table.nameOf(second, 'inSentence') };
    return [asRanges(keys), say(words.pressAgain(again))];
  });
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
