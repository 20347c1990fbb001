// Puts a review on show, and fills it in as the coach works through the game.

import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { Note, Review } from '../../coach/review.ts';
import { pointOf } from '../../coach/review.ts';
import { byWeight } from '../../coach/summary.ts';
import { type Attempt, isStaked } from '../../session/attempt.ts';
import { movesOf, takeMoves } from '../../session/session.ts';
import type { Suggested } from '../table/suggestion.ts';
import type { ReviewOnShow, ReviewProgress } from './playback.ts';
import { keepMistakes, type Mistake } from './puzzle-progress.ts';
import type { Parts } from './services.ts';

/** An open game is first put on the table, since reviewing it counts as a hint. */
export async function showReview(
  parts: Parts<'archive' | 'coach' | 'inPlay' | 'switcher' | 'hints' | 'playback'>,
  attempt: Attempt = parts.inPlay.attempt,
  onLeave?: () => void,
): Promise<void> {
  const { archive, coach, inPlay, switcher, hints, playback } = parts;
  if (isStaked(attempt)) return;
  if (attempt.outcome === 'open') switcher.resume(attempt);
  const past = attempt.id === inPlay.attempt.id ? undefined : attempt;
  const own = past?.session ?? inPlay.session;
  const session = takeMoves({ ...own, played: 0 }, movesOf(own));
  const progress = signal<ReviewProgress>({ stage: 'working', chances: [], notes: [] });
  const opened: ReviewOnShow = {
    kind: 'review',
    session,
    own,
    progress,
    isSummary: true,
    first: 0,
    change: { kind: 'resume' },
    isPlaying: false,
    past,
    onLeave,
    suggest,
  };
  hints.dismiss();
  playback.showing.value = opened;

  // Learning where the win lies is a hint, in this try at the deal or the next.
  let isPaidFor = false;
  const hear = (review: Review, stage: ReviewProgress['stage']): void => {
    if (progress.value.stage !== 'working' || (!past && inPlay.session !== own)) return;
    if (!isPaidFor) inPlay.noteHelp({ hints: attempt.hints + 1 }, attempt);
    isPaidFor = true;
    progress.value = { ...review, stage };
  };
  const onProgress = (soFar: Review): void => hear(soFar, 'working');
  const review = await coach
    .ask(session, (api, question) => api.review(question, proxy(onProgress)))
    .catch(() => null);
  if (review === null) progress.value = { ...progress.value, stage: 'failed' };
  if (!review) return;
  hear(review, 'done');

  const mistakes = review.notes.flatMap((note) =>
    note.kind === 'mistake' ? (lessonOf(opened, note) ?? []) : [],
  );
  if (attempt.id !== inPlay.visitor) keepMistakes(archive, mistakes);
}

export function noteOn({ progress, session, isSummary }: ReviewOnShow): Note | undefined {
  if (isSummary) return undefined;
  return byWeight(progress.value).find((note) => pointOf(note) === session.played);
}

/** Undefined for a note that leaves nothing to try again. */
export function lessonOf(
  { session }: ReviewOnShow,
  { kind, at, better }: Note,
): Mistake | undefined {
  if (kind !== 'mistake' && kind !== 'way-on') return undefined;
  return { before: { ...session, played: at }, move: session.turns[at]?.moves[0], better };
}

/** A lesson's better move is left for the player to find. */
function suggest(showing: ReviewOnShow): Suggested | undefined {
  const note = noteOn(showing);
  if (!note || note.kind === 'unlucky') return undefined;
  return {
    move: note.kind === 'ordinary-win-lost' ? note.better[0] : undefined,
    insteadOf: showing.session.turns[note.at]?.moves[0],
    atStake: note.cause?.kind === 'odds' ? [] : note.cause?.cards,
  };
}
