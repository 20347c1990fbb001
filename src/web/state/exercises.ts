// Lets the player try a position on the real table, apart from their own game.

import { effect, type Signal } from '@preact/signals';
import { isSameMove, type Move, positionsAlong } from '../../rules/game.ts';
import { keyOf } from '../../rules/position.ts';
import {
  lastTurn,
  playedTurns,
  positionOf,
  type Session,
  takeTurn,
  takeTurns,
} from '../../session/session.ts';
import type { Change } from '../table/scene.ts';
import type { Suggested } from '../table/suggestion.ts';
import { EXERCISE, rememberOwnGame } from './own-game.ts';
import type { Exercise, ExerciseOnShow, ExerciseSource, Showing } from './showing.ts';
import { THIS_PAGE } from './this-page.ts';

type Stage = { readonly showing: Signal<Showing | undefined> };
type Setting = Pick<ExerciseOnShow, 'past' | 'title' | 'onLeave'>;

const GLIDE: Change = { kind: 'play', steps: [] };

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
  stage: Stage,
  exercise: Exercise,
  at: Session,
  setting: Setting,
): void {
  const session = { ...at, turns: playedTurns(at) };
  const isSameDeal = stage.showing.value?.session.opening === at.opening;
  stage.showing.value = {
    ...setting,
    kind: 'exercise',
    exercise,
    session,
    first: session.played,
    change: isSameDeal ? GLIDE : { kind: 'resume' },
    isPlaying: false,
    judgement: { kind: 'open' },
    help: 'none',
    play: (moves) => play(stage, moves),
    suggest,
  };
  stopKeeping?.();
  stopKeeping = effect(() => {
    const showing = exerciseOn(stage);
    rememberOwnGame(EXERCISE, showing ? JSON.stringify(keptOf(showing)) : '');
  });
}

function keptOf({ session, first, exercise: { source }, help }: ExerciseOnShow): KeptExercise {
  const turns = playedTurns(session)
    .slice(first)
    .map(({ moves }) => moves.map(session.table.game.makeMove));
  return { page: THIS_PAGE.game, query: location.search + location.hash, source, turns, help };
}

/** Makes the moves that were kept, in an exercise that has just been set again. */
export function resumeTry(stage: Stage, { turns, help }: KeptExercise): void {
  const showing = exerciseOn(stage);
  if (!showing) return;
  const moves = turns.map((turn) => turn.map(showing.session.table.game.parseMove));
  void moveTo(stage, { ...showing, help }, takeTurns(showing.session, moves), { kind: 'resume' });
}

/** Takes back the moves since a point, which is never before the exercise's start. */
export function goBack(stage: Stage, point: number): void {
  const showing = exerciseOn(stage);
  if (!showing) return;
  const played = Math.max(showing.first, point);
  const { session } = showing;
  if (played >= session.played) return;
  const steps = played === session.played - 1 ? lastTurn(session).steps : [];
  void moveTo(stage, showing, { ...session, played }, { kind: 'undo', steps });
}

/** Goes back to the answer's line, if the player has left it, and points out its next card or move. A hint never becomes the answer. */
export function giveHelp(stage: Stage, help: 'card' | 'answer'): void {
  let showing = exerciseOn(stage);
  if (!showing || showing.judgement.kind === 'better') return;
  const isAgain = showing.help === 'card';
  let { played } = showing.session;
  while (!restOfAnswer({ ...showing, session: { ...showing.session, played } })?.length) played--;
  const hasStrayed = played < showing.session.played;
  goBack(stage, played);
  showing = exerciseOn(stage) as ExerciseOnShow;
  stage.showing.value = {
    ...showing,
    help: showing.help === 'answer' ? 'answer' : help,
    takenBackTo: hasStrayed ? showing.session : undefined,
    askedAgainAt: isAgain && !hasStrayed ? showing.session : undefined,
  };
}

/** Undefined if the position is not on the answer's line. */
export function restOfAnswer({
  session,
  first,
  exercise,
}: ExerciseOnShow): readonly Move[] | undefined {
  const start = positionOf({ ...session, played: first });
  const keys = positionsAlong(session.table.game, start, exercise.answer).map(keyOf);
  const step = keys.lastIndexOf(keyOf(positionOf(session)));
  return step < 0 ? undefined : exercise.answer.slice(step);
}

function suggest(showing: ExerciseOnShow): Suggested | undefined {
  const move = showing.help === 'none' ? undefined : restOfAnswer(showing)?.[0];
  return move && { move, nudge: showing.help === 'card' ? 'card' : undefined };
}

function play(stage: Stage, chosen: readonly Move[]): void {
  const showing = exerciseOn(stage);
  if (!showing || showing.judgement.kind === 'better') return;
  const shortcuts = showing.session.table.shortcuts?.(positionOf(showing.session));
  const moves = shortcuts?.find(({ move }) => isSameMove(move, chosen[0]))?.line ?? chosen;
  const session = takeTurn(showing.session, moves);
  // A nudge is for one card.
  const help = showing.help === 'card' && moves[0]?.kind === 'card' ? 'none' : showing.help;
  void moveTo(stage, { ...showing, help }, session, {
    kind: 'play',
    steps: lastTurn(session).steps,
  });
}

async function moveTo(
  stage: Stage,
  from: ExerciseOnShow,
  session: Session,
  change: Change,
): Promise<void> {
  const { exercise, first } = from;
  const tried = playedTurns(session)
    .slice(first)
    .flatMap(({ moves }) => moves);
  const moved = { ...from, session, change };
  stage.showing.value = { ...moved, judgement: { kind: 'checking' } };
  // The answer needs no checking, and one that is being shown is shown to its end.
  const rest = restOfAnswer(moved);
  const isShown = from.help === 'answer' && rest;
  const asked =
    isShown || tried.length === 0
      ? ({ kind: rest?.length === 0 ? 'better' : 'open' } as const)
      : exercise.judge(tried);
  const judgement = await Promise.resolve(asked).catch(() => ({ kind: 'failed' }) as const);
  const showing = exerciseOn(stage);
  if (!judgement || showing?.session !== session) return;
  stage.showing.value = { ...showing, judgement };
  if (judgement.kind === 'better' && showing.help !== 'answer') exercise.onSolved();
}

function exerciseOn({ showing }: Stage): ExerciseOnShow | undefined {
  return showing.value?.kind === 'exercise' ? showing.value : undefined;
}
