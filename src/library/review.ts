import type { Cause } from '../coach/cause.ts';
import { EVEN } from '../coach/chance.ts';
import { Coach } from '../coach/coach.ts';
import { presentOf } from '../coach/lines.ts';
import { type Review as Found, type Note, unjudgedIn } from '../coach/review.ts';
import { momentsOf, storyOf } from '../coach/summary.ts';
import { YARDSTICKS } from '../coach/yardstick.ts';
import type { GameRecord } from '../formats/record.ts';
import { importCoaching } from '../games/manifest.ts';
import { chooseById } from '../input/typed.ts';
import { makeMove } from '../rules/notation.ts';
import { Deadline, runPausing, throttled } from '../search/sliced.ts';
import { say, sentences } from '../text/say.ts';
import { gameSoFar } from './history.ts';
import { checkOptions } from './options.ts';

export interface ReviewOptions {
  /** Whose chances it gives: `careful`'s by default. */
  readonly player?: 'careful' | 'fair';
  /** Decides the guesses at the unseen cards. */
  readonly seed?: number;
  /** Stop after this long. No limit by default. */
  readonly timeLimitMs?: number;
  /** Hears now and then how many of the moves have been judged. */
  readonly onProgress?: (judged: number) => void;
}

/** A proved claim. docs/developers/hints.md says what each kind means. */
export interface ReviewCause {
  readonly kind: 'lost' | 'out-of-reach' | 'blocked' | 'gives-up' | 'room' | 'odds' | 'unclear';
  readonly cards: readonly string[];
  /** What `better` reaches, and the move gives up. */
  readonly goal?: {
    readonly kind: string;
    readonly card?: string;
    readonly copies?: number;
    readonly pile?: string;
    readonly faceDown?: number;
    readonly empty?: number;
  };
  /** How many card moves the claim holds for. Without it, it holds for any number. */
  readonly within?: number;
  /** How many cells and columns `better` leaves empty. */
  readonly room?: number;
  readonly odds?: Readonly<Record<'unseen' | 'better' | 'kept' | 'moves', number>>;
}

export interface ReviewNote {
  /** The move's index. For `way-on`, the number of moves. */
  readonly at: number;
  readonly kind: 'mistake' | 'unlucky' | 'ordinary-win-lost' | 'way-on';
  readonly reason: string;
  /** What could have been played there. */
  readonly better: readonly string[];
  /** The reason for each of those moves. */
  readonly steps: readonly string[];
  /** For a mistake. */
  readonly cause?: ReviewCause;
  /** For a mistake or bad luck: the chance that there was, and what was left of it. */
  readonly fall?: readonly [from: number, to: number];
}

export interface Review {
  /** How the game went. */
  readonly summary?: string;
  /** From 0 to 1. It and the summary are missing only if the time ran out. */
  readonly accuracy?: number;
  /** The indexes of the one to three notes that mattered most, the weightiest first. */
  readonly moments: readonly number[];
  /** How likely the player is to win, at the start and after each move. Only a proof gives 0 or 1. */
  readonly chances: readonly number[];
  readonly notes: readonly ReviewNote[];
  /** Some cards are unknown, so no note rests on seeing them all. */
  readonly hasUnknown?: boolean;
  /** The indexes of any moves that the search could not judge, or had no time for. */
  readonly unjudged?: readonly number[];
  /** The time ran out, so `chances` may end early and notes may be missing. */
  readonly timedOut?: boolean;
}

const PROGRESS_MS = 100;

export async function review(record: GameRecord, options: ReviewOptions = {}): Promise<Review> {
  checkOptions(options);
  const { seed, timeLimitMs = Infinity } = options;
  const player = chooseById(YARDSTICKS, options.player ?? 'careful', 'player');
  const time = new Deadline(timeLimitMs);
  const { game, isDealt = false, ...played } = gameSoFar(record);
  const coach = new Coach(await importCoaching(game.id));
  const { length } = played.moves;
  const onProgress = throttled(PROGRESS_MS, (soFar: Found) =>
    options.onProgress?.(length - unjudgedIn(soFar, length).length),
  );
  const found = await runPausing(coach.review(played, { seed, player, onProgress, time }));
  const { chances, notes, accuracy, hasUnknown, isCutShort } = found;
  const unjudged = unjudgedIn(found, length);
  const isWon = game.isWon(presentOf(played.history));
  return {
    ...(accuracy !== undefined && {
      summary: say(storyOf(found, { isWon, isDealt, player })),
      accuracy: rounded(accuracy),
    }),
    moments: momentsOf(found).map((note) => notes.indexOf(note)),
    chances: chances.map((chance = EVEN) => rounded(chance)),
    notes: notes.map(writeNote),
    ...(hasUnknown && { hasUnknown }),
    ...(unjudged.length > 0 && { unjudged }),
    ...(isCutShort && { timedOut: true }),
  };
}

function writeNote({ at, kind, reason, detail, better, steps, cause, fall }: Note): ReviewNote {
  return {
    at,
    kind,
    reason: say(sentences(reason, detail)),
    better: better.map(makeMove),
    steps: steps.map((step) => say(step)),
    ...(cause && { cause: writeCause(cause) }),
    ...(fall && { fall: [rounded(fall[0]), rounded(fall[1])] }),
  };
}

function writeCause({ kind, cards, goal, within = Infinity, room, odds }: Cause): ReviewCause {
  const { cover, card = cover, ...rest } = { cover: undefined, card: undefined, ...goal };
  return {
    kind,
    cards: cards.map(({ id }) => id),
    ...(goal && { goal: { ...rest, kind: goal.kind, ...(card && { card: card.id }) } }),
    ...(within < Infinity && { within }),
    ...(room !== undefined && { room }),
    ...(odds && { odds }),
  };
}

function rounded(share: number): number {
  return Number(share.toFixed(3));
}
