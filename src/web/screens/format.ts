import { DECK_PRICE } from '../../games/canfield/wager.ts';
import { parseRules } from '../../games/rule-sets.ts';
import type { Session } from '../../play/session.ts';
import type { Sitting } from '../../play/sitting.ts';
import { levelName } from './levels.ts';

/** "4:07", or "1:04:07" past an hour. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (part: number): string => String(part % 60).padStart(2, '0');
  const larger = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`;
  return `${larger}:${pad(seconds)}`;
}

/** "−$45", "$0", "+$210". */
export function formatDollars(sum: number): string {
  const sign = sum < 0 ? '−' : sum > 0 ? '+' : '';
  return `${sign}$${Math.abs(sum).toLocaleString('en')}`;
}

export function rulesName({ table, opening }: Session): string {
  return parseRules(table.game, opening.rules).name;
}

export const DEAL_AGAIN = `Deal for $${DECK_PRICE}`;

const MODE_NAMES = { standard: undefined, daily: 'Daily', casino: 'Casino', practice: 'Practice' };

/** "Easy", "Daily" and so on. A plain shuffle has no name. */
export function kindName({ mode, level }: Pick<Sitting, 'mode' | 'level'>): string | undefined {
  return MODE_NAMES[mode] ?? levelName(level);
}

/** "Deal 4", or a daily deal's date. */
export function dealName({ day, session }: Pick<Sitting, 'day' | 'session'>): string {
  if (!day) return `Deal ${session.deal}`;
  return new Date(`${day}T12:00`).toLocaleDateString('en-GB', {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
  });
}

/** The rule set's name, unless the game has only one or the level has already said which. */
export function rulesNote(game: Pick<Sitting, 'mode' | 'level' | 'session'>): string | undefined {
  const { table, opening } = game.session;
  const { name, level } = parseRules(table.game, opening.rules);
  if (table.game.ruleSets.length === 1 || name === kindName(game)) return undefined;
  return level ? `${name} rules` : name;
}
