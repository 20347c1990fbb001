import { Check } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Puzzle } from '../../../puzzles/puzzle.ts';
import * as words from '../../../text/compiled/puzzles.ts';
import { say } from '../../../text/say.ts';
import { focusByArrow } from '../../table/keys.ts';
import { Icon } from '../../ui/button.tsx';
import { useTurnToDraw } from '../../ui/hooks.ts';

/** About a screenful. */
const FIRST_DRAWN = 40;

interface GridProps {
  readonly puzzles: readonly Puzzle[];
  /** By deal. */
  readonly solved: ReadonlySet<number>;
  readonly onPick: (puzzle: Puzzle) => void;
}

/** One stop for the Tab key, within which the arrows move. */
export function PuzzleGrid({ puzzles, solved, onPick }: GridProps): JSX.Element {
  const [tabStop, setTabStop] = useState(0);
  const isWhole = useTurnToDraw();
  const onKeyDown = (event: KeyboardEvent): void => {
    const { gridTemplateColumns } = getComputedStyle(event.currentTarget as HTMLElement);
    focusByArrow(event, gridTemplateColumns.split(' ').length);
  };
  return (
    <div class="puzzle-grid" role="toolbar" aria-label={words.puzzles} onKeyDown={onKeyDown}>
      {(isWhole ? puzzles : puzzles.slice(0, FIRST_DRAWN)).map((puzzle, at) => {
        const { deal, rating } = puzzle;
        const isSolved = solved.has(deal);
        return (
          <button
            key={deal}
            type="button"
            class={isSolved ? 'solved' : undefined}
            tabIndex={at === tabStop ? 0 : -1}
            aria-label={say(words.inGrid({ number: at + 1, rating, isSolved }))}
            onFocus={() => setTabStop(at)}
            onClick={() => onPick(puzzle)}
          >
            <strong>{at + 1}</strong>
            <small>{rating}</small>
            {isSolved && <Icon of={Check} />}
          </button>
        );
      })}
    </div>
  );
}
