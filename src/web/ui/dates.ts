import { type Day, startOf } from '../../stats/day.ts';
import * as words from '../../text/compiled/language.ts';

const { locale: own } = new Intl.DateTimeFormat().resolvedOptions();
/** Dates are in the page's language: in the player's own order if they use that language too. */
const LOCALE = own.startsWith(words.locale.slice(0, 2)) ? own : words.locale;

/** The local date of a moment. */
export const formatDate: (at: number) => string = new Intl.DateTimeFormat(LOCALE, {
  dateStyle: 'medium',
}).format;

export function dayFormat(options: Intl.DateTimeFormatOptions): (day: Day) => string {
  const format = new Intl.DateTimeFormat(LOCALE, { ...options, timeZone: 'UTC' });
  return (day) => format.format(startOf(day));
}
