import type { JSX } from 'preact';
import type { Chance } from '../../../coach/chance.ts';
import type { Note } from '../../../coach/review.ts';
import { pointOf } from '../../../coach/review.ts';
import * as words from '../../../text/compiled/review.ts';
import { say } from '../../../text/say.ts';

interface ChanceGraphProps {
  /** As far as they are known. */
  readonly chances: readonly Chance[];
  readonly notes: readonly Note[];
  readonly moves: number;
}

/** Lies behind the slider, which speaks its figures. */
export function ChanceGraph({ chances, notes, moves }: ChanceGraphProps): JSX.Element {
  const across = (point: number): number => (100 * point) / Math.max(1, moves);
  const down = (point: number): number => 100 * (1 - (chances[point] ?? 0.5));
  // The line breaks where the search could not tell.
  const runs: number[][] = [];
  for (const [point, chance] of chances.entries()) {
    if (chance === undefined) continue;
    if (chances[point - 1] === undefined) runs.push([]);
    runs.at(-1)?.push(point);
  }
  return (
    <div class="chance-graph" aria-hidden="true">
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
        {notes.map(
          ({ kind, at, fall }) =>
            kind === 'mistake' &&
            fall && (
              <line
                key={at}
                x1={across(at)}
                x2={across(at)}
                y1={100 * (1 - fall[0])}
                y2={100 * (1 - fall[1])}
              />
            ),
        )}
      </svg>
      {[100, 50, 0].map((chance) => (
        <span key={chance} class="chance-tick" style={{ top: `${100 - chance}%` }}>
          {say(words.tick({ chance }))}
        </span>
      ))}
      <span class="move-tick" style={{ left: 0 }}>
        {words.moves}
      </span>
      {ticksUpTo(moves).map((move) => (
        <span key={move} class="move-tick" style={{ left: `${across(move)}%` }}>
          {move}
        </span>
      ))}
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

/** Up to four round numbers, clear of the axis's name. */
function ticksUpTo(moves: number): number[] {
  const step =
    [1, 2, 5, 10, 20, 25, 50].find((each) => moves < 5 * each) ?? 100 * Math.ceil(moves / 499);
  return [1, 2, 3, 4]
    .map((count) => count * step)
    .filter((move) => move <= moves && move > moves / 5);
}
