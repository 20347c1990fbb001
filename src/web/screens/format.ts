import { parseRules } from '../../games/rule-sets.ts';
import type { Session } from '../../play/session.ts';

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
  return `${sign}$${Math.abs(sum)}`;
}

export function rulesName({ table, opening }: Session): string {
  return parseRules(table.game, opening.rules).name;
}
