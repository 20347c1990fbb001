// A rule set is only a value of the spec: one that no release has must need no other change.

import { expect, test } from 'vitest';
import { RealColumns } from '../../../src/games/canfield/engine/real-columns.ts';
import { listing } from '../../../src/games/canfield/listing.ts';
import { fairPlayer } from '../../../src/games/canfield/players/fair.ts';
import { hastyPlayer, playHastily } from '../../../src/games/canfield/players/hasty.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { decide } from '../../../src/library/solve.ts';
import { playOut } from '../../../src/players/play-out.ts';
import { openDeal } from '../../../src/rules/game.ts';
import { WASTE } from '../../../src/rules/piles.ts';
import { cardsIn } from '../../../src/rules/position.ts';
import { DRAW } from '../../../src/rules/stock.ts';
import { plainVerdict } from './plain-search.ts';
import { SHAPES, sample, seeds } from './samples.ts';

const RULES = 'draws-one';
listing.ruleSets.push({ ...listing.ruleSets[2], id: RULES, draw: 1 });

test('the plain rules turn as many cards as the spec says', () => {
  expect(cardsIn(canfield.play(openDeal(canfield, 1, RULES), DRAW).position, WASTE)).toHaveLength(
    1,
  );
});

test('the solver agrees with a plain search', () => {
  const found = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (const seed of seeds(500)) {
    const position = sample(RULES, SHAPES.cramped, seed);
    const verdict = plainVerdict(position, 300);
    found[verdict]++;
    if (verdict !== 'unknown') expect(decide(position).verdict, `seed ${seed}`).toBe(verdict);
  }
  expect(Math.min(found.winnable, found.unwinnable)).toBeGreaterThan(3);
});

test('both players play it by the plain rules', () => {
  const start = openDeal(canfield, 4, RULES);
  const cardsUpFor = (player) =>
    canfield.foundationCards(playOut(canfield, [start], player).position);
  expect(cardsUpFor(hastyPlayer(1))).toBe(playHastily(new RealColumns(start), 1));
  expect(cardsUpFor(fairPlayer(1))).toBeGreaterThan(1);
});
