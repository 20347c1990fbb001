// What a review opens with.

import * as words from '../text/compiled/summary.ts';
import type { Message } from '../text/message.ts';
import { percent } from '../text/percent.ts';
import { sentences } from '../text/say.ts';
import type { Note, Review } from './review.ts';
import { verdictAt } from './turning-point.ts';
import type { YardstickName } from './yardstick.ts';

const MOST_MOMENTS = 3;
const SAFE = 0.8;

interface Telling {
  readonly isWon: boolean;
  /** Whether the game is known to start from a deal. */
  readonly isDealt: boolean;
  readonly player: YardstickName;
}

export function byWeight(review: Review): Note[] {
  return [...review.notes].sort((a, b) => weightOf(b, review) - weightOf(a, review));
}

/** The notes that mattered most, the weightiest first. */
export function momentsOf(review: Review): Note[] {
  const ranked = byWeight(review);
  const isFirstThere = (note: Note): boolean =>
    note.kind === 'unlucky' ||
    ranked.find(({ at, kind }) => at === note.at && kind !== 'unlucky') === note;
  const worthy = ranked.filter(isFirstThere);
  return worthy
    .filter((note, rank) => rank === 0 || weightOf(note, review) > 0)
    .slice(0, MOST_MOMENTS);
}

/** A way on matters if it can win, and otherwise only where there is nothing else to learn. */
function weightOf({ kind, at, fall = [0, 0], cause }: Note, review: Review): number {
  const drop = fall[0] - fall[1];
  if (kind === 'mistake')
    return (
      1 +
      drop +
      (cause?.kind === 'lost' ? 0.05 : 0) -
      (cause?.cards.length || cause?.goal ? 0 : 0.1)
    );
  if (kind === 'unlucky') return drop;
  if (kind === 'ordinary-win-lost') return review.lastWinnable === at ? 0.1 : 0;
  const verdict = verdictAt(review, at);
  return verdict === 'unwinnable' ? 0 : Number(verdict === 'winnable') + (review.chances[at] ?? 0);
}

/** In a win: after how many moves the chance was high for good. */
export function safeFrom({ chances }: Review): number {
  return chances.findLastIndex((chance = 0) => chance < SAFE) + 1;
}

/** How the game went. It agrees with what a hint says of the last position. */
export function storyOf(review: Review, { isWon, isDealt, player }: Telling): Message {
  const { chances, notes, firstLost, lastWinnable } = review;
  const moves = chances.length - 1;
  const mistakes = notes.filter(({ kind }) => kind === 'mistake').length;
  const start = startOf(review, player);
  const safe = safeFrom(review);
  const held = safe > 0 && safe < moves && words.safeFrom({ number: safe, chance: percent(SAFE) });
  if (isWon) return sentences(words.won({ mistakes }), start, start && held);
  if (firstLost === 0) return sentences(isDealt ? words.neverWinnable : words.lostAtStart);
  if (firstLost !== undefined) {
    const isExact = firstLost - 1 === lastWinnable;
    return sentences(
      isExact
        ? words.lostAt({ number: firstLost })
        : lastWinnable
          ? words.lostSince({ number: lastWinnable })
          : words.lost,
      start,
    );
  }
  const last = chances.at(-1);
  const now = last !== undefined && words.now({ player, chance: percent(last) });
  return sentences(lastWinnable === moves && words.stillWinnable, now);
}

export function startOf({ chances: [first] }: Review, player: YardstickName): Message | undefined {
  return first ? words.atStart({ player, chance: percent(first) }) : undefined;
}
