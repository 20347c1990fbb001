import * as common from '../../text/compiled/common.ts';
import * as words from '../../text/compiled/language.ts';
import { say } from '../../text/say.ts';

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
  return (sum < 0 ? '−' : sum > 0 ? '+' : '') + formatPrice(Math.abs(sum));
}

export function formatPrice(dollars: number): string {
  return say(common.dollars({ dollars }));
}

export function formatCount(count: number): string {
  return count.toLocaleString(words.locale);
}

/** "85%", from 0.85. */
export function formatShare(share: number, digits = 0): string {
  return share.toLocaleString(words.locale, { style: 'percent', maximumFractionDigits: digits });
}
