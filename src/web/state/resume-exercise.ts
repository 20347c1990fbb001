// After a reload or a change of language, goes back to the puzzle or the retry that was open.

import { takeTurns } from '../../session/session.ts';
import { type KeptExercise, resumeTry } from './exercises.ts';
import { EXERCISE, ownGameId, rememberOwnGame } from './own-game.ts';
import { readProgress } from './puzzle-progress.ts';
import { puzzlesOf, showPuzzle, startMistakes } from './puzzles.ts';
import { mistakeIn, startRetry } from './retries.ts';
import type { Services } from './services.ts';
import type { ExerciseSource } from './showing.ts';
import { THIS_PAGE } from './this-page.ts';

/** `query` is what the page was opened with. Any other than the exercise's is a link to somewhere else. */
export async function resumeExercise(services: Services, query: string): Promise<void> {
  const text = ownGameId(EXERCISE) as string;
  rememberOwnGame(EXERCISE, '');
  const kept: KeptExercise = JSON.parse(text);
  if (kept.page !== THIS_PAGE.game || kept.query !== query) return;
  await reopen(services, kept.source);
  resumeTry(services.playback, kept);
}

async function reopen(services: Services, source: ExerciseSource): Promise<void> {
  const { archive, inPlay, playback } = services;
  if (source.kind === 'puzzle') {
    const puzzle = puzzlesOf(source.theme).find(({ deal }) => deal === source.deal);
    return puzzle && showPuzzle(services, puzzle, source.theme);
  }
  const { mistake } = source;
  if (source.kind === 'mistake') {
    const others = (await readProgress(archive)).mistakes.filter(
      ({ isSolved, deal, moves }) =>
        !isSolved && (deal !== mistake.deal || `${moves}` !== `${mistake.moves}`),
    );
    return startMistakes(services, [mistake, ...others.slice(0, source.left).reverse()]);
  }
  const past = source.past === undefined ? undefined : await archive.attempt(source.past);
  const { session } = past ?? inPlay;
  if (session.deal !== mistake.deal || session.opening.rules !== mistake.rules) return;
  const moves = mistake.moves.map((move) => [session.table.game.parseMove(move)]);
  const played = takeTurns({ ...session, played: 0 }, moves);
  startRetry(services, mistakeIn(played, mistake.better), past, () => {
    playback.close();
    void playback.showReview(past);
  });
}
