// Puts a review on show, and fills it in as the coach works through the game.

import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import { cardMovesIn } from '../../coach/aim.ts';
import type { Note, Review } from '../../coach/review.ts';
import type { Move } from '../../rules/game.ts';
import { type Attempt, isStaked } from '../../session/attempt.ts';
import { isWon, movesOf, takeMoves } from '../../session/session.ts';
import type { Suggested } from '../table/suggestion.ts';
import type { ReviewOnShow, ReviewProgress } from './playback.ts';
import { keepMistakes, type Mistake } from './puzzle-progress.ts';
import type { Parts } from './services.ts';

/** The order in which notes matter. */
const KINDS: readonly Note['kind'][] = ['mistake', 'ordinary-win-lost', 'unlucky'];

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
  const progress = signal<ReviewProgress>({ stage: 'working', notes: [] });
  const opened: ReviewOnShow = {
    kind: 'review',
    session,
    own,
    progress,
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

  const mistakes = review.notes.flatMap((note) => mistakeOf(opened, note) ?? []);
  if (attempt.id !== inPlay.visitor) keepMistakes(archive, mistakes);
  if (playback.showing.value !== opened) return;
  const [lesson] = byWeight(review.notes);
  if (lesson && (lesson.kind === 'mistake' || !isWon(own))) playback.goTo(pointOf(lesson));
  else if (isWon(own)) playback.goTo(0);
  else if (review.firstLost && review.lastWinnable !== undefined)
    playback.goTo(review.lastWinnable);
}

/** Bad luck is seen once the card has turned up, and the others before their move. */
export function pointOf({ at, kind }: Note): number {
  return kind === 'unlucky' ? at + 1 : at;
}

export function noteOn({ progress, session }: ReviewOnShow): Note | undefined {
  return byWeight(progress.value.notes).find((note) => pointOf(note) === session.played);
}

export function mistakeOf(
  { session }: ReviewOnShow,
  { kind, at, better }: Note,
): Mistake | undefined {
  if (kind !== 'mistake' || better.length === 0) return undefined;
  return { before: { ...session, played: at }, move: session.turns[at]?.moves[0] as Move, better };
}

/** A costly mistake with a short cure teaches most. To turn the stock is hardly a cure. */
function byWeight(notes: readonly Note[]): Note[] {
  const worth = ({ drop = 0, better }: Note): number =>
    drop / (3 + (cardMovesIn(better).length || 12));
  return [...notes].sort(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || worth(b) - worth(a),
  );
}

/** A mistake's better move is left for the player to find. */
function suggest(showing: ReviewOnShow): Suggested | undefined {
  const note = noteOn(showing);
  if (!note || note.kind === 'unlucky') return undefined;
  const insteadOf = showing.session.turns[note.at]?.moves[0];
  return note.kind === 'mistake' ? { insteadOf } : { move: note.better[0], insteadOf };
}
