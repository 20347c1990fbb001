import { describe, expect, test } from 'vitest';
import { playerOf } from '../../../src/coach/coaching.ts';
import { workLeftIn } from '../../../src/coach/lines.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { deal } from '../../../src/index.ts';
import { carefulPlayer, playCarefully } from '../../../src/players/careful.ts';
import { playOut } from '../../../src/players/player.ts';
import { sightOf } from '../../../src/players/sight.ts';
import { positionsAlong } from '../../../src/rules/game.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { withCardsMixed } from '../coach/mixed-cards.ts';
import { unseenIn } from '../coach/plain.ts';
import { coachingOf, coachOf } from '../coaches.ts';
import { sized, someOf } from '../long.ts';
import { seeds } from '../solver/samples.ts';

const HIDING = GAMES.filter(({ id }) => unseenIn([deal(1, { game: id })]).size > 0);

function playedFrom(opening, seed) {
  const coaching = coachingOf(opening.game);
  const { moves } = playOut(coaching.game, [opening], carefulPlayer(coaching, seed));
  return { moves, history: positionsAlong(coaching.game, opening, moves) };
}

/** A review gives its chances first, so the rest of it is not waited for. */
function chancesOf(played, player) {
  let chances = [];
  const onProgress = (soFar) => {
    chances = soFar.chances;
  };
  const reviewing = coachOf(played.history[0].game).review(played, { player, onProgress });
  while (chances.length < played.history.length && !reviewing.next().done);
  expect(chances).toHaveLength(played.history.length);
  return chances;
}

describe.each(GAMES)('in $id', (game) => {
  test.each(game.ruleSets)(
    'under $id, careful ends alike on the engine alone and by the plain rules',
    ({ id: rules }) => {
      for (const seed of seeds(sized(4, 40))) {
        const opening = deal(seed, { game: game.id, rules });
        const end = playedFrom(opening, seed).history.at(-1);
        expect(
          playCarefully(coachingOf(game.id), opening, false, seed),
          `deal ${seed}`,
        ).toMatchObject({
          isWon: game.isWon(end),
          workLeft: workLeftIn(game, end),
        });
      }
    },
  );
});

describe.each(HIDING)('in $id, however the unseen cards lie', (game) => {
  const coaching = coachingOf(game.id);
  const sets = someOf(game.ruleSets, game.ruleSets.length);

  /** The start of a game, and the same with other cards hidden. */
  function twinsOf(rules, seed, length) {
    const { history, moves } = playedFrom(deal(seed, { game: game.id, rules }), seed);
    const real = history.slice(0, length + 1);
    const other = withCardsMixed(real, seed);
    expect(other).not.toEqual(real);
    return [real, other].map((each) => ({ history: each, moves: moves.slice(0, length) }));
  }

  test.each(sets)('careful and fair make the same moves under $id', ({ id: rules }) => {
    for (const length of sized([5], [0, 5, 10]))
      for (const name of ['careful', 'fair']) {
        const [real, other] = twinsOf(rules, 2, length).map(({ history }) =>
          runToEnd(playerOf(coaching, name, 1)(sightOf(history))),
        );
        expect(real, name).not.toEqual([]);
        expect(other, name).toEqual(real);
      }
  });

  // A review hands the engine every card of a guess, so the engine too must not look.
  test.each(game.ruleSets)(
    'careful plans alike on an engine that holds the real cards, under $id',
    ({ id: rules }) => {
      for (const seed of seeds(sized(1, 5))) {
        const { history } = playedFrom(deal(seed, { game: game.id, rules }), seed);
        for (let length = 1; length <= history.length; length += 3) {
          const sight = sightOf(history.slice(0, length));
          const [fair, tempted] = [sight, { ...sight, position: history[length - 1] }].map((each) =>
            runToEnd(carefulPlayer(coaching, seed)(each)),
          );
          expect(tempted, `deal ${seed}, move ${length}`).toEqual(fair);
        }
      }
    },
  );

  test.each(sized(['careful'], ['careful', 'fair']))(
    'a review gives %s the same chances',
    (player) => {
      const [real, other] = twinsOf(game.ruleSets[0].id, 2, sized(2, 8)).map((played) =>
        chancesOf(played, player),
      );
      expect(real.every((chance) => chance > 0 && chance < 1)).toBe(true);
      expect(other).toEqual(real);
    },
  );
});
