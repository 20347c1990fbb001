import { Coach } from '../coach/coach.ts';
import type { GameRecord } from '../formats/record.ts';
import { importAdviser } from '../games/manifest.ts';
import { runPausing } from '../search/turns.ts';
import { say } from '../text/say.ts';
import { gameSoFar } from './history.ts';
import { checkOptions, checkWhole, LAST_SEED } from './options.ts';

export interface ReviewOptions {
  /** Decides the guesses at the unseen cards. */
  readonly seed?: number;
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
  /** In Canfield's family: how likely the fair player is to win, at the start and after each move. */
  readonly chances?: readonly number[];
  readonly notes: readonly ReviewNote[];
  /** Some cards are unknown, so no note rests on seeing them all. */
  readonly hasUnknown?: boolean;
}

export async function review(record: GameRecord, options: ReviewOptions = {}): Promise<Review> {
  checkOptions(options);
  const { seed = 1 } = options;
  checkWhole('seed', seed, 0, LAST_SEED);
  const { game, ...played } = gameSoFar(record);
  const coach = new Coach(await importAdviser(game.id));
  const { chances, notes, hasUnknown } = await runPausing(coach.review(played, seed));
  return {
    ...(chances && { chances: chances.map((chance) => Number(chance.toFixed(3))) }),
    notes: notes.map(({ at, kind, reason, better }) => ({
      at,
      kind,
      reason: say(reason),
      better: better.map(game.makeMove),
    })),
    ...(hasUnknown && { hasUnknown }),
  };
}
