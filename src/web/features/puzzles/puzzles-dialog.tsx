import {
  ArrowDownToLine,
  Columns4,
  type IconNode,
  KeyRound,
  Layers,
  RotateCcw,
  Shuffle,
} from 'lucide';
import type { JSX } from 'preact';
import { THEMES, type Theme } from '../../../coach/puzzle.ts';
import * as words from '../../../text/compiled/puzzles.ts';
import { say } from '../../../text/say.ts';
import { useArchived } from '../../state/hooks.ts';
import { readProgress } from '../../state/puzzle-progress.ts';
import { puzzlesOf, startMistakes, startPuzzle } from '../../state/puzzles.ts';
import type { Services } from '../../state/services.ts';
import { Button } from '../../ui/button.tsx';
import { RowButton } from '../../ui/choice.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import './puzzles.css';

const ICONS: Readonly<Record<Theme, IconNode>> = {
  reserve: Layers,
  gap: Columns4,
  threes: Shuffle,
  keep: ArrowDownToLine,
  base: KeyRound,
};

export function PuzzlesDialog(services: Services): JSX.Element | null {
  const progress = useArchived(services, () => readProgress(services.archive));
  if (!progress) return null;
  const tally = (theme?: Theme): string => {
    const all = puzzlesOf(theme);
    const solved = all.filter(({ deal }) => progress.solved.includes(deal)).length;
    return say(words.solvedOf({ solved, total: all.length }));
  };
  const waiting = progress.mistakes.filter(({ isSolved }) => !isSolved).reverse();
  return (
    <Dialog title={words.puzzles} class="puzzles" onClose={() => services.open()}>
      <ScrollingBody name={words.themes}>
        <p class="subtitle">{words.intro}</p>
        {THEMES.map((theme) => (
          <RowButton
            key={theme}
            icon={ICONS[theme]}
            name={say(words.theme({ theme }))}
            detail={tally(theme)}
            act={() => startPuzzle(services, theme)}
          />
        ))}
        <RowButton
          icon={RotateCcw}
          name={words.ownMistakes}
          detail={say(words.mistakesWaiting({ count: waiting.length }))}
          act={() => startMistakes(services, waiting)}
          disabled={waiting.length === 0}
        />
      </ScrollingBody>
      <footer>
        <p>{tally()}</p>
        <Button primary autofocus onClick={() => startPuzzle(services)}>
          {words.nextPuzzle}
        </Button>
      </footer>
    </Dialog>
  );
}
