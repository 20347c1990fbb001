import type { JSX } from 'preact';
import type { Chance } from '../../../coach/chance.ts';
import type { Note } from '../../../coach/review.ts';
import { pointOf } from '../../state/reviewing.ts';

interface ChanceGraphProps {
  /** As far as they are known. */
  readonly chances: readonly Chance[] | undefined;
  readonly notes: readonly Note[];
  readonly moves: number;
}

/** Lies behind the slider, which speaks its figures. Without chances, it only marks the notes. */
export function ChanceGraph({ chances, notes, moves }: ChanceGraphProps): JSX.Element {
  const across = (point: number): number => (100 * point) / Math.max(1, moves);
  const down = (point: number): number => 100 * (1 - (chances?.[point] ?? 0.5));
  // The line breaks where the search could not tell.
  const runs: number[][] = [];
  for (const [point, chance] of chances?.entries() ?? []) {
    if (chance === undefined) continue;
    if (chances?.[point - 1] === undefined) runs.push([]);
    runs.at(-1)?.push(point);
  }
  return (
    <div class="chance-graph" aria-hidden="true">
      {chances && (
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {runs.map((run) => {
            const line = run.map((point) => `${across(point)},${down(point)}`).join(' ');
            const [left, right] = [run[0], run.at(-1)].map((point) => across(point as number));
            return (
              <g key={left}>
                <polygon points={`${left},100 ${line} ${right},100`} />
                <polyline points={line} />
              </g>
            );
          })}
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
