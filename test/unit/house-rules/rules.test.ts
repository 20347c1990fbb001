import { expect, test } from 'vitest';
import { DECK } from '../../../src/cards/card.ts';
import { shuffle } from '../../../src/cards/shuffle.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { deal, dealLayout, isWon, replay } from '../../../src/index.ts';
import { pileText, position } from '../helpers.ts';
import { legalMoves, play, refusal } from '../plain-rules.ts';
import { SHAPES, sample, seeds, wander } from '../solver/samples.ts';
import { randomRules } from './switches.ts';

const RUN = { t1: '9S 8H 7C', t2: '9C', t3: '8D', t4: 'TD', reserve: '2C 3C' };
const GAP = { ...RUN, t4: '', waste: 'QD', fS: 'AS' };
const NO_SPLIT = 'Only a whole column can move to another under these rules';

// biome-ignore format: a table reads best with one case to a line.
test.each([
  ['classic.build-suit', { t1: '8S', t2: '7S' }, '7S-t1', undefined],
  ['classic.build-suit', { t1: '8S', t2: '7C' }, '7C-t1', 'Only the 7 of spades goes on the 8 of spades'],
  ['classic.build-suit', { t1: 'AS', t2: 'KS' }, 'KS-t1', undefined],
  ['classic.move-top', RUN, '7C-t3', undefined],
  ['classic.move-top', RUN, '9S-t4', undefined],
  ['classic.move-top', RUN, '8H-t2', 'Only a whole column or its top card can move to another under these rules'],
  ['classic.move-columns', RUN, '9S-t4', undefined],
  ['classic.move-columns', RUN, '7C-t3', NO_SPLIT],
  ['classic.move-columns', RUN, '8H-t2', NO_SPLIT],
  ['classic.move-columns', { ...GAP, reserve: '' }, '7C-t4', NO_SPLIT],
  ['classic.move-columns', { t1: '2S AH' }, 'AH-f', undefined],
  ['classic.gaps-free', GAP, 'QD-t4', undefined],
  ['classic.gaps-free', GAP, '8H-t4', undefined],
  ['classic.gaps-free', GAP, 'AS-t4', undefined],
  ['classic', GAP, 'QD-t4', 'Only the reserve can fill a gap for now'],
  ['classic.passes-1', { waste: 'QD' }, 'redeal', 'The stock is used up: these rules allow only one pass'],
  ['classic.passes-1', { waste: 'QD' }, 'draw', 'The stock is used up: these rules allow only one pass'],
])('under %s, in %j, %s gives %s', (rules, piles, move, reason) => {
  expect(refusal(position({ rules, ...piles }), move)).toBe(reason);
});

test('an open reserve lies face up, and only its top card plays', () => {
  const at = deal(1, { rules: 'superior' });
  expect(at.piles.reserve.faceDown).toBe(0);
  expect(refusal(at, 'JS-f')).toBe('Only the top card of the reserve can be played');
  expect(pileText(play(at, 'JH-f'), 't2')).toBe('');
});

test.each([
  ['canfield', 'classic.passes-1', 12, 0],
  ['canfield', 'classic.draw-1.passes-2', 68, 1],
  ['storehouse', 'standard', 93, 2],
  ['klondike', 'draw-three.passes-3', 24, 2],
  ['klondike', 'draw-one.passes-1', 24, 0],
])('%s under %s has %i draws and %i redeals', (game, rules, draws, redeals) => {
  const made = { draw: 0, redeal: 0 };
  // A program may leave out the first pass.
  const { pass, ...opening } = deal(1, { game, rules });
  expect(pass).toBe(1);
  let at = opening;
  for (let turn = 'draw'; turn; turn = legalMoves(at).find((move) => move in made)) {
    at = play(at, turn);
    made[turn]++;
  }
  expect(made).toEqual({ draw: draws, redeal: redeals });
  expect(() => isWon({ ...at, pass: redeals + 2 })).toThrow('"pass" must be');
});

test('Storehouse deals the shuffle without its Twos, which start the foundations', () => {
  const cards = shuffle(DECK, 7).flatMap(({ id, rank }) => (rank === 2 ? [] : id));
  const layout = dealLayout(7, { game: 'storehouse' });
  expect(layout).toEqual({
    tableau: [cards[3], cards[2], cards[1], cards[0]],
    reserve: cards.slice(4, 17).reverse(),
    stock: cards.slice(17).reverse(),
  });
  const { position: at, foundationCards } = replay({ game: 'storehouse', layout });
  expect([at.game, at.baseRank, foundationCards]).toEqual(['storehouse', 2, 4]);
});

test('under any switches, a move is accepted exactly when it is listed', () => {
  const targets = canfield.piles;
  for (const seed of seeds(300)) {
    const rules = randomRules(seed);
    const at = seed % 2 ? wander(rules, seed) : sample(rules, SHAPES.late, seed);
    const accepted = DECK.flatMap(({ id }) => targets.map((to) => ({ kind: 'card', card: id, to })))
      .concat(['draw', 'redeal'].map(canfield.parseMove))
      .filter((move) => canfield.refusal(at, move) === undefined);
    expect(accepted.map(canfield.makeMove).sort(), `${rules} ${seed}`).toEqual(
      legalMoves(at).sort(),
    );
  }
});
