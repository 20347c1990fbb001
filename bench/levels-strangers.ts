// Players who plan nothing and have no part in the grading. They share no code with the hasty
// player: each gives a score to every move that the plain rules list, and makes the best.

import MersenneTwister from 'mersenne-twister';
import { shiftRank } from '../src/cards/card.ts';
import { goesUp } from '../src/games/canfield/rules/moves.ts';
import { type CanfieldPosition, COLUMNS } from '../src/games/canfield/rules/position.ts';
import { game as canfield } from '../src/games/canfield/rules.ts';
import type { CardMove } from '../src/rules/game.ts';
import { FOUNDATIONS } from '../src/rules/piles.ts';
import { cardsIn, type Location, locate, topOf } from '../src/rules/position.ts';

/** What a stranger can tell about a move from the face-up cards. */
interface Noticed {
  readonly source: 'reserve' | 'waste' | 'column';
  readonly isUp: boolean;
  /** It moves only part of a column, from a card that can go up. */
  readonly uncovers: boolean;
  /** The size of the pile that it goes to. */
  readonly ontoSize: number;
  /** The card can hold the reserve's, going by rank. */
  readonly suitsReserve: boolean;
  /** A new random fraction. */
  readonly roll: number;
}

/** A move that scores below 0 is not made. */
type Stranger = (move: Noticed) => number;

export const STRANGERS: Readonly<Record<string, Stranger>> = {
  /** Any useful move, at random. */
  random: ({ roll }) => roll,
  /** Goes up first, builds on the shortest column, and never splits one. */
  tidy: ({ isUp, uncovers, ontoSize }) => (uncovers ? -1 : isUp ? 100 : 60 - ontoSize),
  /** Likes long columns better than points. */
  builder: ({ isUp, source, uncovers, ontoSize }) =>
    uncovers ? 1 : isUp ? 2 : (source === 'reserve' ? 60 : 3) + ontoSize,
  /** Thinks only of the reserve, and skips a third of the waste cards that do not help it. */
  'reserve-minded': ({ source, isUp, suitsReserve, roll }) => {
    if (source !== 'waste') return (source === 'reserve' ? 4 : 2) + roll;
    return suitsReserve ? 3 : isUp ? 1 : roll - 1 / 3;
  },
  /** Misses one move in ten, and never splits a column. */
  sleepy: ({ isUp, uncovers, roll }) => (uncovers || roll < 0.1 ? -1 : roll + Number(isUp)),
  /** Empties the waste before it looks at anything else. */
  'waste-first': ({ source, isUp }) =>
    (source === 'waste' ? 4 : source === 'column' ? 2 : 0) + Number(isUp),
  /** Clears the columns first, and tosses a coin between building and going up. */
  'gap-hunter': ({ source, uncovers, roll }) => (uncovers ? 0 : source === 'column' ? 2 : 1) + roll,
};

const MOST_IDLE_REDEALS = 4;

export function strangerWins(stranger: Stranger, start: CanfieldPosition, deal: number): boolean {
  const random = new MersenneTwister(deal + 1);
  let position = start;
  for (let idle = 0; idle < MOST_IDLE_REDEALS && !canfield.isWon(position); ) {
    const moves = canfield.moves(position);
    let best = moves.find(({ kind }) => kind === 'pile');
    let bestScore = 0;
    for (const move of moves) {
      const noticed = move.kind === 'card' && notice(position, move);
      if (!noticed) continue;
      const score = stranger({ ...noticed, roll: random.random_int() / 2 ** 32 });
      if (score >= bestScore) [best, bestScore] = [move, score];
    }
    if (best?.kind === 'card') idle = 0;
    else if (best?.action !== 'draw') idle++;
    if (best) position = canfield.play(position, best).position;
  }
  return canfield.isWon(position);
}

/** Undefined for a take-back, a move between columns that gains nothing, and a gap taken from the reserve. */
function notice(position: CanfieldPosition, move: CardMove): Omit<Noticed, 'roll'> | undefined {
  const { card, pile, index } = locate(position, move.card) as Location;
  if (FOUNDATIONS.includes(pile)) return undefined;
  const isUp = FOUNDATIONS.includes(move.to);
  const isSideways = COLUMNS.includes(pile) && !isUp;
  const left = cardsIn(position, pile)[index - 1];
  const onto = topOf(position, move.to);
  if (pile === 'waste' && !isUp && !onto && topOf(position, 'reserve')) return undefined;
  if (isSideways) {
    const gains = left ? goesUp(position, left) && !(onto && goesUp(position, onto)) : true;
    if (!gains || !onto) return undefined;
  }
  return {
    source: pile === 'reserve' || pile === 'waste' ? pile : 'column',
    isUp,
    uncovers: isSideways && left !== undefined,
    ontoSize: cardsIn(position, move.to).length,
    suitsReserve: topOf(position, 'reserve')?.rank === shiftRank(card.rank, -1),
  };
}
