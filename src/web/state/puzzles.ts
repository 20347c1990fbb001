// Sets one puzzle after another: the listed ones, or the player's own mistakes.

import { parseCard } from '../../cards/card.ts';
import { cardMovesIn } from '../../coach/aim.ts';
import { meetsGoal, type Puzzle, type Theme } from '../../coach/puzzle.ts';
import type { Judgement } from '../../coach/review.ts';
import type { OwnMistake } from '../../formats/puzzle-progress.ts';
import { PUZZLES } from '../../games/default-game.ts';
import { importTable } from '../../games/manifest.ts';
import { InputError } from '../../input/error.ts';
import { IllegalMoveError, type Move, positionAfter } from '../../rules/game.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import { positionOf, type Session, startSession, takeMoves } from '../../session/session.ts';
import * as common from '../../text/compiled/common.ts';
import * as words from '../../text/compiled/puzzles.ts';
import type { Archive } from '../storage/archive.ts';
import { EXERCISE, tabStorage } from '../storage/web-storage.ts';
import { type KeptExercise, resumeTry, startExercise } from './exercises.ts';
import { retryOf, startRetry } from './mistakes.ts';
import type { Exercise, ExerciseSource } from './playback.ts';
import { changeProgress, mistakeIn, readProgress } from './puzzle-progress.ts';
import { showReview } from './reviewing.ts';
import type { Services } from './services.ts';
import { THIS_PAGE } from './site.ts';
import { newAttempt } from './tries.ts';

/** Starts the first unsolved puzzle of a theme, or of any, that comes after the one given. */
export async function startPuzzle(
  services: Services,
  theme?: Theme,
  after?: Puzzle,
): Promise<void> {
  const { solved } = await readProgress(services.archive);
  const all = puzzlesOf(theme);
  const from = after ? all.indexOf(after) + 1 : 0;
  const inTurn = [...all.slice(from), ...all.slice(0, from)];
  const puzzle = inTurn.find(({ deal }) => !solved.includes(deal)) ?? (inTurn[0] as Puzzle);
  await showPuzzle(services, puzzle, theme);
}

async function showPuzzle(services: Services, puzzle: Puzzle, theme?: Theme): Promise<void> {
  const start = await startOf(puzzle);
  const session = takeMoves(start, puzzle.moves.map(start.table.game.parseMove));
  const source = { kind: 'puzzle', deal: puzzle.deal, theme } as const;
  const next = { name: words.nextPuzzle, act: () => startPuzzle(services, theme, puzzle) };
  set(services, { ...exerciseOf(services.archive, puzzle, session), source, next }, session);
}

/** Goes once through these mistakes, and then back to the list. */
export async function startMistakes(
  services: Services,
  waiting: readonly OwnMistake[],
): Promise<void> {
  const [own, ...rest] = waiting;
  if (!own) {
    services.playback.close();
    return services.open('puzzles');
  }
  const next = {
    name: rest.length > 0 ? words.nextPuzzle : common.done,
    act: () => startMistakes(services, rest),
  };
  try {
    const mistake = mistakeIn(await startOf(own), own);
    const source = { kind: 'mistake', mistake: own, left: rest.length } as const;
    set(services, { ...retryOf(services, mistake), source, next }, mistake.before);
  } catch (error) {
    if (!(error instanceof InputError || error instanceof IllegalMoveError)) {
      services.playback.close();
      services.open();
      return services.notices.fail();
    }
    // A record that cannot be played would otherwise wait for ever.
    await changeProgress(services.archive, { solved: [], mistakes: [{ ...own, isSolved: true }] });
    await next.act();
  }
}

export function puzzlesOf(theme: Theme | undefined): Puzzle[] {
  return PUZZLES.filter((puzzle) => puzzle.theme === (theme ?? puzzle.theme));
}

function exerciseOf(
  archive: Archive,
  puzzle: Puzzle,
  session: Session,
): Omit<Exercise, 'source' | 'next'> {
  const { table } = session;
  const { theme, goal, deal } = puzzle;
  const start = positionOf(session);
  const answer = puzzle.answer.map(table.game.parseMove);
  const cardMoves = cardMovesIn(answer);
  // The reserve's card, or one of the base rank.
  const card = parseCard(cardMoves.at(-1)?.card);
  const ofTheme = puzzlesOf(theme);
  const judge = (tried: readonly Move[]): Judgement => {
    const position = positionAfter(table.game, start, tried);
    if (meetsGoal(goal, start, position)) return { kind: 'better' };
    return table.isDeadEnd(position)
      ? { kind: 'no-better', reason: words.deadEnd }
      : { kind: 'open' };
  };
  return {
    heading: words.heading({
      theme: words.theme({ theme }),
      number: ofTheme.indexOf(puzzle) + 1,
      total: ofTheme.length,
    }),
    task: goal === 'reserve' ? words.playReserve({ card }) : words.startFoundation(card),
    length: cardMoves.length,
    lesson: words.lesson({ theme }),
    answer,
    judge,
    onSolved: () => void changeProgress(archive, { solved: [deal], mistakes: [] }),
  };
}

/** Throws InputError if there is no such game or rule set. */
async function startOf({ game, rules, deal }: Puzzle | OwnMistake): Promise<Session> {
  const table = await importTable(game);
  return startSession(table, deal, parseRules(table.game, rules).id);
}

function set(services: Services, exercise: Exercise, session: Session): void {
  services.hints.dismiss();
  services.open();
  startExercise(services.playback, exercise, session, {
    past: newAttempt(session, { mode: 'practice' }),
    title: words.puzzle,
    onLeave: () => services.open('puzzles'),
  });
}

/**
 * After a reload or a change of language, goes back to the puzzle or the retry that was open. `query`
 * is what the page was opened with. Any other than the exercise's is a link to somewhere else.
 */
export async function resumeExercise(services: Services, query: string): Promise<void> {
  const kept: KeptExercise = JSON.parse(tabStorage.get(EXERCISE) as string);
  tabStorage.set(EXERCISE);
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
  startRetry(services, mistakeIn(session, mistake), past, () => {
    playback.close();
    void showReview(services, past);
  });
}
