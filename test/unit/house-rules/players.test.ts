import { expect, test } from 'vitest';
import { RealColumns } from '../../../src/games/canfield/engine/real-columns.ts';
import { fairPlayer } from '../../../src/games/canfield/players/fair.ts';
import { hastyPlayer, playHastily } from '../../../src/games/canfield/players/hasty.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { deal } from '../../../src/index.ts';
import { playOut } from '../../../src/players/player.ts';
import { determinize, sightOf } from '../../../src/players/sight.ts';
import { keyOf } from '../../../src/rules/position.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { say } from '../../../src/text/say.ts';
import { expectTrueReason } from '../coach/true-reason.ts';
import { loadCoach } from '../coaches.ts';
import { IS_LONG, sized } from '../long.ts';
import { seeds } from '../solver/samples.ts';
import { randomRules, SWITCHES } from './switches.ts';

const cardsUp = (start, player) =>
  canfield.foundationCards(playOut(canfield, [start], player).position);

test('hasty plays any switches by the plain rules, and alike in its fast form', () => {
  for (const seed of seeds(sized(50, 200))) {
    const start = deal(seed, { rules: randomRules(seed) });
    expect(cardsUp(start, hastyPlayer(seed)), start.rules).toBe(
      playHastily(new RealColumns(start), seed),
    );
  }
});

test.runIf(IS_LONG)('fair plays with each switch, and puts up more cards than hasty', () => {
  const starts = SWITCHES.flat().map((name, seed) =>
    deal(seed + 1, { rules: randomRules(seed, name) }),
  );
  const total = (playerOf) => starts.reduce((sum, start) => sum + cardsUp(start, playerOf(1)), 0);
  expect(total(fairPlayer)).toBeGreaterThan(1.2 * total(hastyPlayer));
});

test('fair never spends a limited pass just to look', () => {
  let redeals = 0;
  for (const seed of seeds(sized(2, 12))) {
    const start = deal(seed, { rules: randomRules(seed, 'passes-3') });
    const moves = playOut(canfield, [start], fairPlayer(1)).moves.map(canfield.makeMove).join(' ');
    // Each new pass is on the way to a card, and the first is not run through with cards left to play.
    expect(moves, start.rules).not.toMatch(/redeal( draw)*( redeal|$)/);
    redeals += moves.split('redeal').length - 1;
  }
  expect(redeals).toBeGreaterThan(sized(1, 10));
  const { moves } = playOut(canfield, [deal(1, { rules: 'rainbow' })], fairPlayer(1));
  expect(moves.slice(0, 10).filter(({ kind }) => kind === 'card').length).toBeGreaterThan(2);
});

test.each([
  ['canfield', 'classic.passes-2.move-top'],
  ['canfield', 'superior.move-top'],
  ['storehouse', 'standard'],
  ['klondike', 'draw-one.passes-2'],
])(
  'in %s under %s, hints that do not peek end, whatever the unseen cards are',
  async (id, rules) => {
    const [coach, twin] = [await loadCoach(id), await loadCoach(id)];
    const { game } = coach;
    const history = [deal(4, { game: id, rules })];
    const met = new Set();
    for (;;) {
      const { unseen } = sightOf(history);
      const { move, reason } = runToEnd(coach.fairHint(history));
      if (history.length <= 40) {
        const swapped = history.map((at) => determinize(at, [...unseen].reverse()));
        expect(runToEnd(twin.fairHint(swapped)).move).toEqual(move);
      }
      if (!move) break;
      if (id !== 'klondike') expectTrueReason(history.at(-1), game.makeMove(move), say(reason));
      const state = `${keyOf(history.at(-1))} ${unseen.size}`;
      expect(met.has(state)).toBe(false);
      met.add(state);
      history.push(game.play(history.at(-1), move).position);
    }
    expect(history.length).toBeGreaterThan(20);
  },
);
