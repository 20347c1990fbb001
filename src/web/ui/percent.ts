import { locale } from '../../text/compiled/language.ts';

/** "85%", from 0.85. */
export function formatShare(share: number, digits = 0): string {
  return share.toLocaleString(locale, { style: 'percent', maximumFractionDigits: digits });
}

export function percent(chance: number): number {
  // Only what is certain is 0 or 100.
  return chance === 0 || chance === 1
    ? 100 * chance
    : Math.min(99, Math.max(1, Math.round(100 * chance)));
}
