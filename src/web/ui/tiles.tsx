import type { JSX } from 'preact';
import './tiles.css';
import type { Message } from '../../text/message.ts';
import { say } from '../../text/say.ts';
import { formatCount, formatDollars } from './format.ts';

/** A count with its name, which must agree with it since the two are read as one phrase. */
export function counted(
  name: (terms: { count: number }) => Message,
  count: number,
): Record<string, string> {
  return { [say(name({ count }))]: formatCount(count) };
}

type TilesProps = { readonly figures: Readonly<Record<string, string>>; readonly class?: string };

/** Figures by name: a row of headline ones, unless a class lays them out otherwise. */
export function Tiles({ figures, class: kind = 'tiles' }: TilesProps): JSX.Element {
  return (
    <dl class={kind}>
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A sum in running text, where a line could otherwise break after its sign. */
export function Dollars({ sum }: { sum: number }): JSX.Element {
  return <span class="unbroken">{formatDollars(sum)}</span>;
}
