import { type Day, startOf } from '../../play/calendar.ts';
import type { Result } from '../../play/result.ts';
import { formatTime } from '../screens/format.ts';

const { locale } = new Intl.DateTimeFormat().resolvedOptions();
/** The page is in English, so dates are too: in the player's own order if they use English. */
const ENGLISH = locale.startsWith('en') ? locale : 'en-GB';
const COUNT = new Intl.NumberFormat('en');
const DATE = new Intl.DateTimeFormat(ENGLISH, { dateStyle: 'medium' });

export function formatCount(count: number): string {
  return COUNT.format(count);
}

/** "1 game", "1,200 games". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** The local date of a moment. */
export function formatDate(at: number): string {
  return DATE.format(at);
}

export function dayFormat(options: Intl.DateTimeFormatOptions): (day: Day) => string {
  const format = new Intl.DateTimeFormat(ENGLISH, { ...options, timeZone: 'UTC' });
  return (day) => format.format(startOf(day));
}

export function outcomeName({ outcome, aided, mode }: Result): string {
  if (outcome === 'won') return aided ? 'Won with hints or undo' : 'Won unaided';
  if (outcome === 'lost') return mode === 'casino' ? 'Cashed out' : 'Not won';
  return outcome === 'open' ? 'Still open' : 'Solution shown';
}

/** How far a finished game went, as in "7 cards up, 31 moves in 2:05". */
export function effortOf({ outcome, cards, moves, elapsedMs }: Result): string {
  const effort = `${counted(moves, 'move')} in ${formatTime(elapsedMs)}`;
  return outcome === 'lost' ? `${counted(cards, 'card')} up, ${effort}` : effort;
}
