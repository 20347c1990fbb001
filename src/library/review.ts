import { EVEN } from '../coach/chance.ts';
import { Coach } from '../coach/coach.ts';
import { type Review as Found, unjudgedIn } from '../coach/review.ts';
import type { GameRecord } from '../formats/record.ts';
import { importAdviser } from '../games/manifest.ts';
import { Deadline, runPausing, throttled } from '../search/sliced.ts';
import { say } from '../text/say.ts';
import { gameSoFar } from './history.ts';
import { checkOptions } from './options.ts';

export interface ReviewOptions {
  /** Decides the guesses at the unseen cards. */
  readonly seed?: number;
  /** Stop after this long. No limit by default. */
  readonly timeLimitMs?: number;
  /** Hears now and then how many of the moves have been judged. */
  readonly onProgress?: (judged: number) => void;
}

export interface ReviewNote {
  /** The move's index. */
  readonly at: number;
  readonly kind: 'mistake' | 'unlucky' | 'ordinary-win-lost';
  readonly reason: string;
  /** What could have been played in its place. */
  readonly better: readonly string[];
}

export interface Review {
  /** In Canfield's family: how likely the fair player is to win, at the start and after each move. Only a proof gives 0 or 1. */
  readonly chances?: readonly number[];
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
  const { seed = 1, timeLimitMs = Infinity, onProgress } = options;
  const time = new Deadline(timeLimitMs);
  const { game, ...played } = gameSoFar(record);
  const coach = new Coach(await importAdviser(game.id));
  const { length } = played.moves;
  const hear = throttled(PROGRESS_MS, (soFar: Found) =>
    onProgress?.(length - unjudgedIn(soFar, length).length),
  );
  const found = await runPausing(coach.review(played, seed, hear, time));
  const { chances, notes, hasUnknown, isCutShort } = found;
  const unjudged = unjudgedIn(found, length);
  return {
    ...(chances && { chances: chances.map((chance = EVEN) => Number(chance.toFixed(3))) }),
    notes: notes.map(({ at, kind, reason, better }) => ({
      at,
      kind,
      reason: say(reason),
      better: better.map(game.makeMove),
    })),
    ...(hasUnknown && { hasUnknown }),
    ...(unjudged.length > 0 && { unjudged }),
    ...(isCutShort && { timedOut: true }),
  };
}
