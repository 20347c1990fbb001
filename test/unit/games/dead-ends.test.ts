import { expect, test } from 'vitest';
import { keyOf, locate } from '../../../src/rules/position.ts';
import { forAll } from '../helpers.ts';
import { randomPlay, TABLES } from './samples.ts';

const MOST_POSITIONS = 300;
const TURNED_STOCKS = ['canfield', 'klondike', 'storehouse'];

/** What no player would call standing still: a new card up, turned, or out of the stock. */
function gainOver(from) {
  const piles = (at, pattern) => Object.entries(at.piles).filter(([id]) => pattern.test(id));
  const cards = (at, pattern) => piles(at, pattern).flatMap(([, pile]) => pile.cards);
  const hidden = (at) => piles(at, /^[tr]/).reduce((sum, [, pile]) => sum + pile.faceDown, 0);
  const up = new Set(cards(from, /^f/));
  return (at) =>
    cards(at, /^f/).some((card) => !up.has(card)) ||
    hidden(at) < hidden(from) ||
    cards(at, /^[swr]/).length < cards(from, /^[swr]/).length;
}

/**
 * Tries every sequence of moves. `gains` if one gains, `circles` if all go round in circles, and
 * `fruitless` if some cannot be taken back but gain nothing. Undefined if there are too many.
 */
function explore(game, from) {
  const gains = gainOver(from);
  const seen = new Map([[keyOf(from), from]]);
  let circles = true;
  for (const at of seen.values()) {
    if (seen.size > MOST_POSITIONS) return undefined;
    for (const move of game.moves(at)) {
      const next = game.play(at, move).position;
      if (gains(next)) return 'gains';
      circles &&=
        move.kind === 'card'
          ? !game.refusal(next, { ...move, to: locate(at, move.card).pile })
          : TURNED_STOCKS.includes(game.id);
      seen.set(keyOf(next), next);
    }
  }
  return circles ? 'circles' : 'fruitless';
}

test.each(TABLES)(
  '$game.name is at a dead end when it only circles, never when it can gain',
  (table) => {
    const found = { gains: 0, circles: 0 };
    forAll(
      randomPlay(table.game, 250),
      (positions) => {
        for (const at of positions
          .filter((_, index) => index % 125 === 0)
          .concat(positions.at(-1))) {
          const truth = table.game.isWon(at) ? undefined : explore(table.game, at);
          if (!(truth in found)) continue;
          found[truth]++;
          expect(table.isDeadEnd(at)).toBe(truth === 'circles');
        }
      },
      30,
      30,
    );
    expect(Math.min(found.gains, found.circles)).toBeGreaterThan(0);
  },
);
