import type { JSX } from 'preact';
import type { Standing } from '../../coach/coach.ts';
import type { Hints } from '../coach/hints.ts';

const LABELS: Record<Standing | 'checking', string> = {
  winnable: 'Winnable',
  lost: 'No longer winnable',
  never: 'Never was winnable',
  unwinnable: 'Not winnable',
  unknown: 'Could not tell',
  checking: 'Checking…',
};

/** Whether the game can still be won. */
export function Indicator({ hints }: { hints: Hints }): JSX.Element {
  const standing = hints.standing.value ?? 'checking';
  return (
    <p class="indicator" data-standing={standing}>
      {LABELS[standing]}
    </p>
  );
}
