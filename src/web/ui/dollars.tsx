import type { JSX } from 'preact';
import { formatDollars } from './format.ts';

/** A sum in running text, where a line could otherwise break after its sign. */
export function Dollars({ sum }: { sum: number }): JSX.Element {
  return <span class="unbroken">{formatDollars(sum)}</span>;
}
