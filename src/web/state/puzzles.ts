// Sets one puzzle after another: the listed ones, or the player's own mistakes.

import { parseCard } from '../../cards/card.ts';
import { cardMovesIn } from '../../coach/aim.ts';
import { meetsGoal, type Puzzle, type Theme } from '../../coach/puzzle.ts';
import type { Judgement } from '../../coach/review.ts';
import type { OwnMistake } from '../../formats/puzzle-progress.ts';
import { PUZZLES } from '../../games/extras.ts';
import { loadTable } from '../../games/tables.ts';
import { InputError } from '../../input/error.ts';
import { IllegalMoveError, type Move, positionAfter } from '../../rules/game.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import { startAttempt } from '../../session/attempt.ts';
import { positionOf, type Session, startSession, takeTurns } from '../../session/session.ts';
import * as common from '../../text/compiled/common.ts';
import * as words from '../../text/compiled/puzzles.ts';
import { startExercise } from './exercises.ts';
import { changeProgress, readProgress } from './puzzle-progress.ts';
import { mistakeIn, retryOf } from './retries.ts';
import type { Services } from './services.ts';
import type { Exercise } from './showing.ts';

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

export async function showPuzzle(services: Services, puzzle: Puzzle, theme?: Theme): Promise<void> {
  const session = await sessionOf(puzzle);
  const source = { kind: 'puzzle', deal: puzzle.deal, theme } as const;
  const next = { name: words.nextPuzzle, act: () => startPuzzle(services, theme, puzzle) };
  set(services, { ...exerciseOf(services, puzzle, session), source, next }, session);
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
    const mistake = mistakeIn(await sessionOf(own), own.better);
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
  { archive }: Services,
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

/** Throws InputError or IllegalMoveError if the record is not sound. */
async function sessionOf({ game, rules, deal, moves }: Puzzle | OwnMistake): Promise<Session> {
  const table = await loadTable(game);
  const start = startSession(table, deal, parseRules(table.game, rules).id);
  return takeTurns(
    start,
    moves.map((move) => [table.game.parseMove(move)]),
  );
}

function set(services: Services, exercise: Exercise, session: Session): void {
  const past = { ...startAttempt('', session, 0), mode: 'practice' } as const;
  services.hints.dismiss();
  services.open();
  startExercise(services.playback, exercise, session, {
    past,
    title: words.puzzle,
    onLeave: () => services.open('puzzles'),
  });
}
