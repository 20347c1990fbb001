import { type Day, startOf } from '../../stats/day.ts';
import * as words from '../../text/compiled/language.ts';

/** Dates are in the page's language: in the player's own order if they use that language too. */
const LOCALE =
  navigator.languages.find((tag) => tag.startsWith(`${words.locale.slice(0, 2)}-`)) ?? words.locale;

/** The local date of a moment. */
export const formatDate: (at: number) => string = new Intl.DateTimeFormat(LOCALE, {
  dateStyle: 'medium',
}).format;

export function dayFormat(options: Intl.DateTimeFormatOptions): (day: Day) => string {
  const format = new Intl.DateTimeFormat(LOCALE, { ...options, timeZone: 'UTC' });
  return (day) => format.format(startOf(day));
}

/** From 0 for Monday, which also stands where the browser cannot say. */
export function firstWeekday(): number {
  type Week = { readonly firstDay: number };
  const locale: Intl.Locale & { getWeekInfo?: () => Week; weekInfo?: Week } = new Intl.Locale(
    LOCALE,
  );
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) - 1;
}
