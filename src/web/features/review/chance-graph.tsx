import type { JSX } from 'preact';
import type { Note } from '../../../coach/review.ts';
import { pointOf } from '../../state/reviewing.ts';

interface ChanceGraphProps {
  /** As far as they are known. */
  readonly chances: readonly number[] | undefined;
  readonly notes: readonly Note[];
  readonly moves: number;
}

/** Lies behind the slider, which speaks its figures. Without chances, it only marks the notes. */
export function ChanceGraph({ chances, notes, moves }: ChanceGraphProps): JSX.Element {
  const across = (point: number): number => (100 * point) / Math.max(1, moves);
  const down = (point: number): number => 100 * (1 - (chances?.[point] ?? 0.5));
  const line = chances?.map((_, point) => `${across(point)},${down(point)}`).join(' ');
  return (
    <div class="chance-graph" aria-hidden="true">
      {chances && (
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} ${across(chances.length - 1)},100`} />
          <polyline points={line} />
        </svg>
      )}
      {notes.map((note) => (
        <i
          key={`${note.kind} ${note.at}`}
          data-note={note.kind}
          style={{
            left: `${across(pointOf(note))}%`,
            top: `${note.kind === 'ordinary-win-lost' ? 0 : down(pointOf(note))}%`,
          }}
        />
      ))}
    </div>
  );
}
