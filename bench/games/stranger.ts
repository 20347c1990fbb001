// A player that has no part in the grading. It knows the plain rules alone: no engine, and no score.

import { type Player, playOut } from '../../src/players/player.ts';
import { Random } from '../../src/players/random.ts';
import { type Game, type Move, openDeal } from '../../src/rules/game.ts';
import { isColumn, isFoundation } from '../../src/rules/piles.ts';
import { cardsIn, keyOf, type Location, locate, type Position } from '../../src/rules/position.ts';

/** How many cards it will move off one that can go up. */
const DIGS = 3;

/** The mean number of cards that it sends up, and the percentage of the deals that it wins. */
export function strangerOn(
  game: Game,
  rules: string,
  deals: readonly number[],
): { cards: number; won: number } {
  const cards = deals.map((deal) =>
    game.foundationCards(
      playOut(game, [openDeal(game, deal, rules)], stranger(game, deal)).position,
    ),
  );
  return {
    cards: cards.reduce((sum, each) => sum + each) / deals.length,
    won: (100 * cards.filter((each) => each === game.cards).length) / deals.length,
  };
}

function stranger(game: Game, seed: number): Player {
  const random = new Random(seed);
  const visited = new Set<string>();
  return function* ({ position, unseen }) {
    yield;
    const keyAt = (at: Position): string => `${unseen.size} ${keyOf(at)}`;
    visited.add(keyAt(position));
    const best = game
      .moves(position)
      .map((move) => ({ move, appeal: appealOf(game, position, move) + random.fraction() }))
      .filter(({ appeal }) => appeal > 0)
      .sort((a, b) => b.appeal - a.appeal)
      .find(({ move }) => !visited.has(keyAt(game.play(position, move).position)));
    return best ? [best.move] : [];
  };
}

function appealOf(game: Game, position: Position, move: Move): number {
  if (move.kind === 'pile') return 1;
  const { pile, index } = locate(position, move.card) as Location;
  if (isFoundation(pile)) return -1;
  if (isFoundation(move.to)) return 6;
  const builds = cardsIn(position, move.to).length > 0;
  if (!isColumn(pile)) return builds ? 4 : isColumn(move.to) ? 2 : -1;
  if (index > 0 && index === position.piles[pile]?.faceDown) return 5;
  const after = game.play(position, move).position;
  const isFinal = index === 0 || game.refusal(after, { ...move, to: pile }) !== undefined;
  if (builds) return isFinal ? 3 : -1;
  const digs = cardsIn(after, pile)
    .slice(-DIGS)
    .some(({ rank, suit }) =>
      game.piles.some((to) => {
        const top = isFoundation(to) ? cardsIn(position, to).at(-1) : undefined;
        return rank === 1 || (top?.suit === suit && top.rank === rank - 1);
      }),
    );
  return index === 0 ? -1 : digs ? 2 : 0;
}
