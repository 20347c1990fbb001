// A review blames a move for what could be seen when it was made. Only its turning point sees every card.

import { knowsAll, type Sight } from '../players/sight.ts';
import { isSameMove, type Move, positionAfter } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { hasUnknown } from '../rules/unknown.ts';
import type { Sliced } from '../search/sliced.ts';
import type { Adviser } from './adviser.ts';
import { UNCLEAR } from './cause.ts';
import { CHANCE_OF, type Chance } from './chance.ts';
import type { Coaching } from './coaching.ts';
import { confirmed, courseOf, type Fall, isSuspect } from './falls.ts';
import { cardMovesIn, type Played, presentOf } from './lines.ts';
import { type Lesson, lessonFor, type Wanted } from './mistakes.ts';
import {
  badLuckNote,
  decisionAt,
  hindsightNote,
  mistakeNote,
  type Studied,
  wayOnNote,
} from './notes.ts';
import type { Oracle } from './oracle.ts';
import type { Note, Review } from './review.ts';
import {
  findTurningPoint,
  lastOrdinaryWin,
  losesAt,
  type TurningPoint,
  verdictAt,
} from './turning-point.ts';
import { wayOnFrom } from './way-on.ts';
import type { Measure } from './yardstick.ts';
import { CLOSE, CLOSEST, type Yardstick } from './yardstick.ts';

/** Falls in the chance. A `slight` one is a mistake if it takes two thirds of what there was, or the game has no other. */
const FALL = { slight: 0.04, mistake: 0.1, unlucky: 0.2, setback: 0.008 };
/** Without a cause, a fall must be the game's largest, and this many times as large, to be called a mistake. */
const WITH_NO_CAUSE = 3;
/** How many falls get a close look, how many of those get a lesson, how many moves are searched for a slip, and how many a player could be expected to find. */
const MOST = { moves: 10, cards: 2, lessons: 4, slips: 6, toFind: 8 };

/** A move's mark is e to the minus this times the chance that it lost: 61% for ten points. */
const STRICTNESS = 5;

export interface Helpers {
  readonly coaching: Coaching;
  readonly oracle: Oracle;
  readonly adviser: Adviser;
  readonly yardstick: Yardstick;
}

type Study = Helpers & Studied;

export function* review(
  helpers: Helpers,
  played: Played,
  onProgress: (soFar: Review) => void,
): Sliced<Review> {
  const { coaching, oracle, adviser, yardstick } = helpers;
  const { history, moves } = played;
  const estimates: Chance[] = [];
  const { sights, falls } = yield* courseOf(coaching, yardstick, played, (chance) => {
    estimates.push(chance);
    onProgress({ chances: estimates, notes: [] });
  });
  // The last position gets a hint's effort, since the player can ask for one there.
  const point: TurningPoint = hasUnknown(history[0] as Position)
    ? {}
    : yield* findTurningPoint(history, (position) =>
        oracle.verdict(position, position === presentOf(history) ? 'full' : 'modest'),
      );
  const study = { ...helpers, ...played, sights, point };
  const open = falls.filter(({ at, isLuck }) => isLuck || provedAt(study, at + 1) !== 0);
  const { notes, losses } = yield* judgeFalls(study, open.filter(isSuspect));

  const isWon = coaching.game.isWon(presentOf(history));
  const isWinnable = verdictAt(point, moves.length) === 'winnable';
  const wayOn = !isWon && (yield* wayOnFrom(coaching, history, isWinnable ? adviser : undefined));
  const { lastWinnable: fatal = -1 } = point;
  const isBlamed = (at?: number): boolean =>
    notes.some((note) => note.kind === 'mistake' && note.at === (at ?? note.at));
  const isFatal = losesAt(study.point, fatal) && !isBlamed(fatal);
  if (isFatal && knowsAll(sights[fatal] as Sight))
    notes.push(...(yield* fatalMistake(study, fatal, isBlamed() ? MOST.toFind : Infinity)));
  if (!isWon && !isWinnable && !isBlamed())
    notes.push(...(yield* slipAmong(study, open, yardstick)));
  if (isFatal && !wayOn && !isBlamed()) notes.push(...(yield* fatalMistake(study, fatal)));
  if (!isWon && !wayOn && !isBlamed()) notes.push(...(yield* setback(study)));
  if (wayOn) notes.push(wayOnNote(study, wayOn));

  const hindsight = yield* lastOrdinaryWin(coaching, oracle, played, point);
  const isTold = notes.some(({ at, cause }) => at === hindsight && cause?.kind === 'lost');
  const line = hindsight !== undefined && !isTold && (yield* winningLine(study, hindsight));
  if (line) notes.push(hindsightNote(study, hindsight, line));

  for (const { at, kind, fall } of notes)
    if (kind === 'mistake') losses.set(at, fall ? fall[0] - fall[1] : FALL.slight / 2);
  return {
    ...point,
    chances: estimates.map((chance, at) => provedAt(study, at) ?? chance),
    accuracy: accuracyOf(moves, losses),
    notes: notes.sort((a, b) => a.at - b.at),
  };
}

/** The harmonic mean of a mark for each decision, so that one blunder counts for more than many slips. */
function accuracyOf(moves: readonly Move[], losses: ReadonlyMap<number, number>): number {
  const decisions = [...moves.keys()].filter((at) => moves[at]?.kind === 'card' || losses.has(at));
  const faults = decisions.reduce(
    (sum, at) => sum + Math.exp(STRICTNESS * (losses.get(at) ?? 0)),
    0,
  );
  // Nor may a long game hide a mistake.
  return Math.min(decisions.length / faults || 1, 1 - Math.max(0, ...losses.values()) / 2);
}

/** A verdict is a chance only once every card is known. */
function provedAt({ sights, point, yardstick }: Study, at: number): Chance {
  const verdict = knowsAll(sights[at] as Sight) ? verdictAt(point, at) : 'unknown';
  return verdict === 'winnable' && !yardstick.isExact ? undefined : CHANCE_OF[verdict];
}

/** The notes for those that a close look bears out, and by each move's index what it lost. */
function* judgeFalls(
  study: Study,
  suspects: readonly Fall[],
): Sliced<{ notes: Note[]; losses: Map<number, number> }> {
  const ofMoves = suspects.filter(({ isLuck }) => !isLuck).slice(0, MOST.moves);
  const ofCards = suspects.filter(({ isLuck }) => isLuck).slice(0, MOST.cards);
  const falls: Fall[] = [];
  for (const suspect of [...ofMoves, ...ofCards])
    falls.push(yield* confirmed(study.yardstick, suspect));
  const losses = new Map<number, number>();
  const notes: Note[] = [];
  let lessons = 0;
  for (const fall of falls.sort((a, b) => b.from - b.to - (a.from - a.to))) {
    const { at, from, to, isLuck } = fall;
    if (isLuck && from - to >= FALL.unlucky) notes.push(badLuckNote(study, fall));
    if (isLuck || from - to < FALL.slight || (yield* isHinted(study, at))) continue;
    losses.set(at, from - to);
    if (!isMistake(from, to) || ++lessons > MOST.lessons) continue;
    const lesson = yield* lessonFor(study.coaching, study.yardstick, fall, {
      isEnough: ({ best, cause }) =>
        cause === UNCLEAR
          ? lessons === 1 && isMistake(best, to, WITH_NO_CAUSE)
          : isMistake(best, to),
      isSound: knowsAll(fall.before) ? keepsWin(study, at) : undefined,
    });
    if (lesson) notes.push(yield* mistakeNote(study, at, lesson, to));
  }
  return { notes, losses };
}

/** Review must not blame the move that Hint gives. */
function* isHinted(study: Study, at: number): Sliced<boolean> {
  const { before, move } = decisionAt(study, at);
  if (verdictAt(study.point, at + 1) !== 'winnable') return false;
  return yield* study.adviser.wouldGive(before, study.history[at] as Position, [move]);
}

function isMistake(best: number, kept: number, times = 1): boolean {
  const fall = (best - kept) / times;
  return fall >= FALL.mistake || (fall >= FALL.slight && 3 * kept <= best);
}

/** In a game with no mistake: a move that cost a little, for a proved cause. A small fall must stand up to two looks. */
function* slipAmong(
  study: Study,
  falls: readonly Fall[],
  yardstick: Measure,
  least = FALL.slight / 2,
): Sliced<Note[]> {
  const { coaching } = study;
  const ofMoves = falls.filter(({ isLuck, from }) => !isLuck && from >= FALL.slight);
  const likeliest = ofMoves.sort(
    (a, b) => Number(losesAt(study.point, b.at)) - Number(losesAt(study.point, a.at)),
  );
  for (const fall of likeliest.slice(0, MOST.slips)) {
    const { at, before, move } = fall;
    const kept = (yield* yardstick.chance(before, [move], CLOSE)) ?? 1;
    const isEnough = ({ best, cause }: Lesson): boolean =>
      cause !== UNCLEAR && best - kept >= least;
    const lesson = yield* lessonFor(coaching, yardstick, fall, { isEnough });
    if (!lesson) continue;
    const best = (yield* yardstick.chance(before, lesson.line, CLOSEST)) ?? 0;
    const left = (yield* yardstick.chance(before, [move], CLOSEST)) ?? 1;
    if (best - left >= least && !(yield* isHinted(study, at)))
      return [yield* mistakeNote(study, at, { ...lesson, best }, left)];
  }
  return [];
}

/** Where hardly any move would have won: one that left the player less far on. It has no fall in the chance to tell. */
function* setback(study: Study): Sliced<Note[]> {
  const { progress } = study.yardstick;
  const { falls } = yield* courseOf(study.coaching, progress, study, () => {});
  const slips = yield* slipAmong(study, falls, progress, FALL.setback);
  return slips.map(({ fall: _, ...note }) => note);
}

/** The move that lost the game. While cards were unseen, another must have looked better, or as good and with a gain in sight. */
function* fatalMistake(study: Study, at: number, longest = Infinity): Sliced<Note[]> {
  const { coaching, yardstick } = study;
  const decision = decisionAt(study, at);
  const { before, move } = decision;
  const isKnown = knowsAll(before);
  const kept = isKnown ? 0 : ((yield* yardstick.chance(before, [move], CLOSE)) ?? 0);
  const isEnough = ({ best, cause }: Lesson): boolean =>
    isKnown || best > kept - (cause === UNCLEAR ? 0 : FALL.slight / 2);
  let lesson = yield* lessonFor(coaching, yardstick, decision, {
    isEnough,
    isSound: keepsWin(study, at),
  });
  const line = !lesson && (yield* winningLine(study, at));
  const moves = cardMovesIn(line || []);
  if (line && moves.length <= longest && moves.every(({ card }) => !before.unseen.has(card)))
    lesson = { line, cause: UNCLEAR, best: (yield* yardstick.chance(before, line, CLOSE)) ?? 1 };
  return lesson && isEnough(lesson) ? [yield* mistakeNote(study, at, lesson, kept)] : [];
}

/** What a hint would have said, unless that starts with the move that was made. */
function* winningLine(study: Study, at: number): Sliced<readonly Move[] | undefined> {
  const decision = decisionAt(study, at);
  const plan = yield* study.adviser.plan(decision.before, study.history[at] as Position);
  if (typeof plan === 'string') return undefined;
  return isSameMove(decision.move, plan.line[0]) ? undefined : plan.line;
}

function keepsWin({ coaching, oracle, history }: Study, at: number): Wanted['isSound'] {
  return function* (line) {
    const end = positionAfter(coaching.game, history[at] as Position, line);
    return (yield* oracle.verdict(end, 'glance')) === 'winnable';
  };
}
