// Lets the player try a position on the real table, apart from their own game.

import { effect } from '@preact/signals';
import { cardMovesIn } from '../../coach/lines.ts';
import { type Move, positionsAlong } from '../../rules/game.ts';
import { keyOf } from '../../rules/position.ts';
import {
  lastTurn,
  lineFor,
  movesOf,
  playedTurns,
  positionOf,
  type Session,
  takeTurn,
  takeTurns,
} from '../../session/session.ts';
import { EXERCISE, tabStorage } from '../storage/web-storage.ts';
import type { Suggested } from '../table/suggestion.ts';
import {
  type Exercise,
  type ExerciseOnShow,
  type ExerciseSource,
  movedTo,
  type Playback,
} from './playback.ts';
import { THIS_PAGE } from './site.ts';

type Setting = Pick<ExerciseOnShow, 'past' | 'title' | 'onLeave'>;

/** What a tab remembers of the exercise that it has open, and at which address. */
export interface KeptExercise extends Pick<ExerciseOnShow, 'help'> {
  readonly page: string;
  readonly query: string;
  readonly source: ExerciseSource;
  /** In notation. */
  readonly turns: readonly (readonly string[])[];
}

let stopKeeping: (() => void) | undefined;

export function startExercise(
  playback: Playback,
  exercise: Exercise,
  at: Session,
  setting: Setting,
): void {
  const session = { ...at, turns: playedTurns(at) };
  const isSameDeal = playback.showing.value?.session.opening === at.opening;
  playback.showing.value = {
    ...setting,
    kind: 'exercise',
    exercise,
    session,
    first: session.played,
    change: isSameDeal ? { kind: 'play', steps: [] } : { kind: 'resume' },
    isPlaying: false,
    judgement: { kind: 'open' },
    help: 'none',
    play: (moves) => play(playback, moves),
    takeBack: (point) => goBack(playback, point),
    suggest,
  };
  stopKeeping?.();
  stopKeeping = effect(() => {
    const showing = exerciseOn(playback);
    tabStorage.set(EXERCISE, showing && JSON.stringify(keptOf(showing)));
  });
}

function keptOf({ session, first, exercise: { source }, help }: ExerciseOnShow): KeptExercise {
  const turns = playedTurns(session)
    .slice(first)
    .map(({ moves }) => moves.map(session.table.game.makeMove));
  return { page: THIS_PAGE.game, query: location.search + location.hash, source, turns, help };
}

/** Makes the moves that were kept, in an exercise that has just been set again. */
export function resumeTry(playback: Playback, { turns, help }: KeptExercise): void {
  const showing = exerciseOn(playback);
  if (!showing) return;
  const moves = turns.map((turn) => turn.map(showing.session.table.game.parseMove));
  const session = takeTurns(showing.session, moves);
  void judge(playback, { ...showing, session, help, change: { kind: 'resume' } });
}

/** Takes back the moves since a point, which is never before the exercise's start. */
export function goBack(playback: Playback, point: number): void {
  const showing = exerciseOn(playback);
  if (showing && Math.max(showing.first, point) < showing.session.played)
    void judge(playback, movedTo(showing, point));
}

/** Takes back the turn with one of the moves tried, and all since. */
export function goBackBefore(
  playback: Playback,
  { session, first }: ExerciseOnShow,
  at: number,
): void {
  let { played } = session;
  while (movesOf({ ...session, played }, first).length > at) played--;
  goBack(playback, played);
}

/** Goes back to the answer's line, if the player has left it, and points out its next card or move. A hint never becomes the answer. */
export function giveHelp(playback: Playback, help: 'card' | 'answer'): void {
  const from = exerciseOn(playback);
  if (!from || from.judgement.kind === 'better') return;
  from.exercise.onHelped?.();
  let { played } = from.session;
  while (!restOfAnswer({ ...from, session: { ...from.session, played } })?.length) played--;
  const hasStrayed = played < from.session.played;
  const askedAgain = from.help === 'card' ? 'asked-again' : undefined;
  goBack(playback, played);
  const showing = exerciseOn(playback) as ExerciseOnShow;
  playback.showing.value = {
    ...showing,
    help: from.help === 'answer' ? 'answer' : help,
    aside: hasStrayed ? 'took-back' : askedAgain,
  };
}

/** Undefined if the position is not on the answer's line, or too few moves are left for the rest. */
export function restOfAnswer(showing: ExerciseOnShow): readonly Move[] | undefined {
  const { session, first, exercise } = showing;
  const start = positionOf({ ...session, played: first });
  const keys = positionsAlong(session.table.game, start, exercise.answer).map(keyOf);
  const step = keys.lastIndexOf(keyOf(positionOf(session)));
  const rest = exercise.answer.slice(step);
  const { length } = cardMovesIn([...movesOf(session, first), ...rest]);
  return step < 0 || length > (exercise.length ?? length) ? undefined : rest;
}

function suggest(showing: ExerciseOnShow): Suggested | undefined {
  const move = showing.help === 'none' ? undefined : restOfAnswer(showing)?.[0];
  return move && { move, nudge: showing.help === 'card' ? 'card' : undefined };
}

function play(playback: Playback, chosen: readonly Move[]): void {
  const showing = exerciseOn(playback);
  if (!showing || showing.judgement.kind === 'better') return;
  const moves = lineFor(showing.session, chosen);
  const session = takeTurn(showing.session, moves);
  // A nudge is for one card.
  const help = showing.help === 'card' && moves[0]?.kind === 'card' ? 'none' : showing.help;
  const { steps } = lastTurn(session);
  void judge(playback, { ...showing, session, help, change: { kind: 'play', steps } });
}

/** Puts a try on show, and then the judgement of it. */
async function judge(playback: Playback, moved: ExerciseOnShow): Promise<void> {
  const { exercise, session, first } = moved;
  const tried = movesOf(session, first);
  playback.showing.value = { ...moved, aside: undefined, judgement: { kind: 'checking' } };
  // The answer needs no checking, and one that is being shown is shown to its end.
  const rest = restOfAnswer(moved);
  const isShown = moved.help === 'answer' && rest;
  const asked =
    isShown || tried.length === 0
      ? ({ kind: rest?.length === 0 ? 'better' : 'open' } as const)
      : exercise.judge(tried);
  const judgement = await Promise.resolve(asked).catch(() => ({ kind: 'failed' }) as const);
  const showing = exerciseOn(playback);
  if (!judgement || showing?.session !== session) return;
  playback.showing.value = { ...showing, judgement };
  if (judgement.kind === 'better' && showing.help !== 'answer') exercise.onSolved();
}

function exerciseOn({ showing }: Playback): ExerciseOnShow | undefined {
  return showing.value?.kind === 'exercise' ? showing.value : undefined;
}
