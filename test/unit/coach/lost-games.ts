// Graded deals that a simulated player has lost.
import { playerOf } from '../../../src/coach/coaching.ts';
import { importCoaching } from '../../../src/games/manifest.ts';
import { deal, gradedDeals } from '../../../src/index.ts';
import { playOut } from '../../../src/players/player.ts';

const MOST_TRIES = 100;

/** The record of a player's game. The deal's number is its seed, unless another is given. */
export async function playedBy(player, { game = 'canfield', rules, deal: number }, seed = number) {
  const coaching = await importCoaching(game);
  const opening = deal(number, { game, rules });
  const { moves, position } = playOut(coaching.game, [opening], playerOf(coaching, player, seed));
  return {
    record: { game, rules: opening.rules, deal: number, moves: moves.map(coaching.game.makeMove) },
    isWon: coaching.game.isWon(position),
  };
}

/** They go round the players, the rule sets and two levels. The same index gives the same game. */
export async function lostGame(game, index) {
  const sets = game.ruleSets.filter(({ hasNoLevels }) => !hasNoLevels);
  const player = ['hasty', 'careful'][index % 2];
  const turn = Math.floor(index / 2);
  const set = sets[(turn + (index % 2) * Math.floor(sets.length / 2)) % sets.length];
  const level = set.level ?? ['normal', 'hard'][Math.floor(turn / sets.length) % 2];
  const options = { game: game.id, rules: set.id, count: MOST_TRIES, seed: index + 1 };
  // In some games `careful` hardly ever loses at the easier level, or at any.
  const choices = [
    [player, level],
    [player, set.level ?? 'hard'],
    ['hasty', level],
  ];
  for (const [who, at] of choices)
    for (const graded of await gradedDeals(at, options)) {
      const { record, isWon } = await playedBy(who, graded);
      if (!isWon) return record;
    }
  throw new Error(`no deal of ${game.id} under ${set.id} was lost`);
}
