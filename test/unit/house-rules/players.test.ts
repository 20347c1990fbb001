import { expect, test } from 'vitest';
import { playerOf } from '../../../src/coach/coaching.ts';
import { RealColumns } from '../../../src/games/canfield/engine/real-columns.ts';
import { hastyPlayer, playHastily } from '../../../src/games/canfield/players/hasty.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { deal } from '../../../src/index.ts';
import { playOut } from '../../../src/players/player.ts';
import { determinize, sightOf } from '../../../src/players/sight.ts';
import { endOfHints } from '../coach/true-hint.ts';
import { coachingOf, coachOf } from '../coaches.ts';
import { IS_LONG, sized } from '../long.ts';
import { seeds } from '../solver/samples.ts';
import { randomRules, SWITCHES } from './switches.ts';

const fairPlayer = (seed) => playerOf(coachingOf('canfield'), 'fair', seed);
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
  const total = (player) => starts.reduce((sum, start) => sum + cardsUp(start, player(1)), 0);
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
])('in %s under %s, hints that do not peek end, whatever the unseen cards are', (id, rules) => {
  const [coach, twin] = [coachOf(id), coachOf(id)];
  const history = [deal(4, { game: id, rules })];
  function* checkedHint() {
    const hint = yield* coach.fairHint(history);
    if (history.length <= 40) {
      const order = [...sightOf(history).unseen].reverse();
      const other = yield* twin.fairHint(history.map((at) => determinize(at, order)));
      expect(other.move).toEqual(hint.move);
    }
    return hint;
  }
  expect(['won', 'stuck']).toContain(endOfHints(history, checkedHint));
  expect(history.length).toBeGreaterThan(20);
});
