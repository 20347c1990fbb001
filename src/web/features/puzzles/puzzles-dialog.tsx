import { RotateCcw } from 'lucide';
import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { importPuzzles, MANIFEST } from '../../../games/manifest.ts';
import { type Bank, puzzlesOn } from '../../../puzzles/bank.ts';
import * as words from '../../../text/compiled/puzzles.ts';
import { say } from '../../../text/say.ts';
import { useArchived } from '../../state/hooks.ts';
import { readProgress } from '../../state/puzzle-progress.ts';
import { solvedIn } from '../../state/puzzle-standing.ts';
import { showPuzzle, startMistakes, startPuzzle } from '../../state/puzzles.ts';
import type { Services } from '../../state/services.ts';
import { Button } from '../../ui/button.tsx';
import { RowButton } from '../../ui/choice.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { Select } from '../../ui/select.tsx';
import { PuzzleGrid } from './puzzle-grid.tsx';
import './puzzles.css';

interface Choice {
  readonly game: string;
  readonly theme?: string;
}

/** `subject` is a game, and perhaps a theme after a space. With none, it opens on the game on the table. */
export async function puzzlesDialog(subject: string): Promise<ComponentType<Services>> {
  const all = MANIFEST.map(async ({ id }) => [id, await importPuzzles(id)] as const);
  const banks = new Map(await Promise.all(all));
  const [game, theme] = subject.split(' ');
  return (services) => (
    <PuzzlesDialog
      {...services}
      banks={banks}
      first={{ game: game || services.inPlay.session.table.game.id, theme }}
    />
  );
}

type DialogProps = Services & { readonly banks: ReadonlyMap<string, Bank>; readonly first: Choice };

function PuzzlesDialog({ banks, first, ...services }: DialogProps): JSX.Element | null {
  const { archive } = services;
  const [{ game, theme }, choose] = useState(first);
  const progress = useArchived(services, () => readProgress(archive), `${archive.news.value}`);
  if (!progress) return null;
  const bank = banks.get(game) as Bank;
  const listed = puzzlesOn(bank, theme);
  const solved = solvedIn(progress, game);
  const left = listed.filter(({ deal }) => !solved.has(deal)).length;
  // Those that were solved and later withdrawn still count, though in no theme.
  const done = theme ? listed.length - left : solved.size;
  const waiting = progress.mistakes.filter(({ isSolved }) => !isSolved).reverse();
  return (
    <Dialog title={words.puzzles} class="puzzles" onClose={() => services.open()}>
      <ScrollingBody name={words.choices}>
        <Select
          name={words.game}
          options={MANIFEST}
          chosen={game}
          onChange={(id) => choose({ game: id })}
        />
        <Select
          key={game}
          name={words.theme}
          options={[{ id: '', name: words.allThemes }, ...bank.themes]}
          chosen={theme ?? ''}
          onChange={(id) => choose({ game, theme: id || undefined })}
        />
        <RowButton
          icon={RotateCcw}
          name={words.ownMistakes}
          detail={say(words.mistakesWaiting({ count: waiting.length }))}
          act={() => startMistakes(services, waiting)}
          disabled={waiting.length === 0}
        />
        <p class="subtitle">{words.intro}</p>
        <PuzzleGrid
          key={`${game} ${theme}`}
          puzzles={listed}
          solved={solved}
          onPick={(puzzle) => showPuzzle(services, bank, puzzle, theme)}
        />
      </ScrollingBody>
      <footer>
        <p aria-live="polite">{say(words.solvedOf({ solved: done, total: done + left }))}</p>
        <Button primary autofocus onClick={() => startPuzzle(services, bank, theme)}>
          {words.nextPuzzle}
        </Button>
      </footer>
    </Dialog>
  );
}
