import type { JSX } from 'preact';
import './tiles.css';

/** A row of headline figures, by name. */
export function Tiles({ figures }: { figures: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <dl class="tiles">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
