import { type Day, startOf } from '../../stats/day.ts';
import * as words from '../../text/compiled/language.ts';

/** Dates are in the page's language: in the player's own order if they use that language too. */
const LOCALE =
  navigator.languages.find((tag) => tag.startsWith(`${words.locale.slice(0, 2)}-`)) ?? words.locale;

/** The local date of a moment. */
export const formatDate: (at: number) => string = formatOf({ dateStyle: 'medium' });

export function dayFormat(options: Intl.DateTimeFormatOptions): (day: Day) => string {
  const format = formatOf({ ...options, timeZone: 'UTC' });
  return (day) => format(+startOf(day));
}

/** It is made when first used, since that is slow. */
function formatOf(options: Intl.DateTimeFormatOptions): (at: number) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (at) => {
    format ??= new Intl.DateTimeFormat(LOCALE, options);
    return format.format(at);
  };
}

/** From 0 for Monday, which also stands where the browser cannot say. */
export function firstWeekday(): number {
  type Week = { readonly firstDay: number };
  const locale: Intl.Locale & { getWeekInfo?: () => Week; weekInfo?: Week } = new Intl.Locale(
    LOCALE,
  );
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) - 1;
}
