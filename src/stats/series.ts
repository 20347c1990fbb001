// The numbers behind the charts. Each function takes results oldest first.

import type { Result } from './result.ts';
import { isFinished, isUnaidedWin, isWin } from './result.ts';

/** How the games up to some moment had been going. */
export interface Form {
  /** How many games had been finished, and when the last of them was. */
  readonly played: number;
  readonly at: number;
  /** The latest of them, and how many of those were won. */
  readonly games: number;
  readonly wins: number;
  readonly unaided: number;
}

/** The games that ended with `from` to `to` cards up, both included. */
export interface Reach {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

const MOST_POINTS = 48;
const SHORTEST_SPAN = 20;
const RANGES = 13;

/** A rolling win rate, at evenly spaced games that end with the latest. */
export function winRateOverTime(results: readonly Result[]): Form[] {
  const finished = results.filter(isFinished);
  const span = spanFor(finished.length);
  const stride = Math.ceil(finished.length / MOST_POINTS);
  const points: Form[] = [];
  let wins = 0;
  let unaided = 0;
  finished.forEach((result, index) => {
    const dropped = index < span ? undefined : finished[index - span];
    wins += Number(isWin(result)) - Number(dropped !== undefined && isWin(dropped));
    unaided +=
      Number(isUnaidedWin(result)) - Number(dropped !== undefined && isUnaidedWin(dropped));
    const played = index + 1;
    // A rate over less than a stride of games would start the line with a meaningless spike.
    if (played < stride || (finished.length - played) % stride !== 0) return;
    points.push({ played, at: result.at, games: Math.min(played, span), wins, unaided });
  });
  return points;
}

/**
 * Thirteen equal ranges, and then the whole deck. A shown solution is left out, since its cards
 * were not the player's doing.
 */
export function cardsReached(results: readonly Result[], deckSize: number): Reach[] {
  const width = deckSize / RANGES;
  const ranges = Array.from({ length: RANGES + 1 }, (_, index) => ({
    from: index * width,
    to: Math.min(deckSize, (index + 1) * width - 1),
    games: 0,
  }));
  for (const { outcome, cards } of results) {
    const range = ranges[Math.floor(cards / width)];
    if (range && (outcome === 'won' || outcome === 'lost')) range.games += 1;
  }
  return ranges;
}

/**
 * The places in a long series that are enough to draw it: its two ends, and the lowest and the
 * highest of each of `stretches` equal stretches, so that no peak is lost.
 */
export function outlineOf(values: readonly number[], stretches: number): number[] {
  const kept = new Set([0, values.length - 1]);
  const length = Math.ceil(values.length / stretches);
  for (let start = 0; start < values.length; start += length) {
    const stretch = values.slice(start, start + length);
    kept.add(start + stretch.indexOf(Math.min(...stretch)));
    kept.add(start + stretch.indexOf(Math.max(...stretch)));
  }
  return [...kept].sort((a, b) => a - b);
}

/** About a tenth of the games, to one significant figure. */
function spanFor(played: number): number {
  return Math.max(SHORTEST_SPAN, Number((played / 10).toPrecision(1)));
}
