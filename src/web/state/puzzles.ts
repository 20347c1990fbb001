// Sets one puzzle after another: the listed ones, or the player's own mistakes.

import { cardMovesIn } from '../../coach/lines.ts';
import { keyOfMistake, type OwnMistake } from '../../formats/puzzle-progress.ts';
import { importPuzzles, importTable } from '../../games/manifest.ts';
import { InputError } from '../../input/error.ts';
import { type Bank, puzzlesOn, themeOf } from '../../puzzles/bank.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import { Referee } from '../../puzzles/referee.ts';
import { taskWords } from '../../puzzles/task-words.ts';
import { IllegalMoveError, type Move } from '../../rules/game.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import { runPausing } from '../../search/sliced.ts';
import { positionOf, type Session, startSession, takeMoves } from '../../session/session.ts';
import * as common from '../../text/compiled/common.ts';
import * as exerciseWords from '../../text/compiled/exercises.ts';
import * as words from '../../text/compiled/puzzles.ts';
import { sentences } from '../../text/say.ts';
import type { Archive } from '../storage/archive.ts';
import { EXERCISE, tabStorage } from '../storage/web-storage.ts';
import { type KeptExercise, resumeTry, startExercise } from './exercises.ts';
import { closeAndFail } from './hooks.ts';
import { retryOf, startRetry } from './mistakes.ts';
import type { Exercise, ExerciseSource, TryJudgement } from './playback.ts';
import { changeProgress, mistakeIn, readProgress } from './puzzle-progress.ts';
import { bestFit } from './puzzle-standing.ts';
import { showReview } from './reviewing.ts';
import type { Services } from './services.ts';
import { THIS_PAGE } from './site.ts';
import { newAttempt } from './tries.ts';

const JUDGEMENTS = { solved: 'better', open: 'open', unknown: 'undecided' } as const;

/** How often each puzzle was left by Skip or Next puzzle in this visit, so that they lead on. */
const timesPassed = new Map<Puzzle, number>();
const passed = (puzzle: Puzzle): number => timesPassed.get(puzzle) ?? 0;

/** Starts the puzzle of a theme, or of any, that best fits how the player has been doing. */
export async function startPuzzle(
  services: Services,
  bank: Bank,
  theme?: string,
  last?: Puzzle,
): Promise<void> {
  if (last) timesPassed.set(last, passed(last) + 1);
  const progress = await readProgress(services.archive);
  const others = puzzlesOn(bank, theme).filter((puzzle) => puzzle !== last);
  await showPuzzle(services, bank, bestFit(bank.puzzles, others, progress, passed), theme);
}

/** `theme` is the one that the player chose, if any, and that the next puzzle keeps to. */
export async function showPuzzle(
  services: Services,
  bank: Bank,
  puzzle: Puzzle,
  theme?: string,
): Promise<void> {
  const start = await startOf(puzzle).catch((error) => closeAndFail(services, error));
  if (!start) return;
  const session = takeMoves(start, puzzle.moves.map(start.table.game.parseMove));
  const { game, deal, rating } = puzzle;
  const { name, lesson } = themeOf(bank, puzzle.theme);
  const exercise: Exercise = {
    ...playOf(services.archive, bank, puzzle, session),
    source: { kind: 'puzzle', game, deal, theme },
    heading: words.heading({ theme: name, rating }),
    encouragement: exerciseWords.goodSoFar,
    lesson,
    next: { name: words.nextPuzzle, act: () => startPuzzle(services, bank, theme, puzzle) },
  };
  set(services, exercise, session, theme ? `${game} ${theme}` : game);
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
    await changeProgress(services.archive, { mistakes: [{ ...own, isSolved: true }] });
    await next.act();
  }
}

/** Sets the task, judges the moves and keeps the outcome. */
function playOf(
  archive: Archive,
  bank: Bank,
  { game: id, deal, goal, without, ...puzzle }: Puzzle,
  session: Session,
): Pick<Exercise, 'task' | 'length' | 'answer' | 'judge' | 'onHelped' | 'onSolved'> {
  const { game, nameOf } = session.table;
  const task = { game, nameOf, start: positionOf(session), goal, without };
  const answer = puzzle.answer.map(game.parseMove);
  const referee = new Referee(task, answer);
  // Only the first outcome is kept as the first try, so none that follows a failure is unaided.
  const keep = (isSolved: boolean): void =>
    void changeProgress(archive, {
      tries: [{ game: id, deal, at: Date.now(), isUnaided: isSolved, isSolved }],
    });
  const judge = async (tried: readonly Move[]): Promise<TryJudgement> => {
    const ruling = await runPausing(referee.rule(tried));
    if (ruling.kind !== 'spoiled') return { kind: JUDGEMENTS[ruling.kind] };
    keep(false);
    const { at, reason } = ruling;
    const move = tried[at] as Move;
    const isEarlier =
      cardMovesIn(tried.slice(at + 1)).length > 0 || move.kind !== tried.at(-1)?.kind;
    const played = isEarlier && exerciseWords.youPlayed({ move: session.table.describe(move) });
    return { kind: 'no-better', at, reason: sentences(played, reason) };
  };
  return {
    task: taskWords(task, answer, bank.without),
    length: cardMovesIn(answer).length,
    answer,
    judge,
    onHelped: () => keep(false),
    onSolved: () => keep(true),
  };
}

/** Throws InputError if there is no such game, rule set or position. */
async function startOf(
  record: Pick<OwnMistake, 'game' | 'rules' | 'deal' | 'position'>,
): Promise<Session> {
  const table = await importTable(record.game);
  const rules = parseRules(table.game, record.rules).id;
  if (!record.position) return startSession(table, record.deal, rules);
  return (await import('../../formats/written/session.ts')).parseSetUp(
    table,
    rules,
    record.position,
  );
}

/** `list` is what the dialog shows when the player leaves. */
function set(services: Services, exercise: Exercise, session: Session, list?: string): void {
  const { table } = session;
  const laidOpen = { ...session, table: { ...table, layout: table.openLayout ?? table.layout } };
  services.hints.dismiss();
  services.open();
  startExercise(services.playback, exercise, laidOpen, {
    past: newAttempt(session, { mode: 'practice' }),
    title: words.puzzle,
    onLeave: () => services.open('puzzles', list),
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
    const bank = await importPuzzles(source.game);
    const puzzle = puzzlesOn(bank, source.theme).find(({ deal }) => deal === source.deal);
    return puzzle && showPuzzle(services, bank, puzzle, source.theme);
  }
  const { mistake } = source;
  if (source.kind === 'mistake') {
    const others = (await readProgress(archive)).mistakes.filter(
      (other) => !other.isSolved && keyOfMistake(other) !== keyOfMistake(mistake),
    );
    return startMistakes(services, [mistake, ...others.slice(0, source.left).reverse()]);
  }
  const past = source.past === undefined ? undefined : await archive.attempt(source.past);
  const { session } = past ?? inPlay;
  const isSameStart = session.deal === mistake.deal && session.setUp === mistake.position;
  if (!isSameStart || session.opening.rules !== mistake.rules) return;
  startRetry(services, mistakeIn(session, mistake, source.isWayOn), past, () => {
    playback.close();
    void showReview(services, past);
  });
}
