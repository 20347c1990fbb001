// What a hint claims of its aim and of the move that it passes over, checked against the plain rules.
import { expect, test } from 'vitest';
import { costOf, costWords } from '../../../src/coach/cost.ts';
import { isReached } from '../../../src/coach/goal.ts';
import { cardMovesIn } from '../../../src/coach/lines.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { deal, solve } from '../../../src/index.ts';
import { positionAfter, positionsAlong } from '../../../src/rules/game.ts';
import { locate, topOf } from '../../../src/rules/position.ts';
import { wasteTops } from '../../../src/rules/stock.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { say } from '../../../src/text/say.ts';
import { loadCoach } from '../coaches.ts';
import { loadCatalogue } from '../graded.ts';
import { position } from '../helpers.ts';

const columnsOf = ({ piles }) =>
  Object.entries(piles).flatMap(([id, pile]) => (/^t/.test(id) ? pile : []));
const faceDownIn = (at) => columnsOf(at).reduce((sum, { faceDown }) => sum + faceDown, 0);
const pileOf = ({ piles }, { id }) =>
  Object.keys(piles).find((pile) => piles[pile].cards.some((card) => card.id === id));

const GOALS = {
  reserve: ({ card }, from, end) =>
    topOf(from, 'reserve').id === card.id && pileOf(end, card) !== 'reserve',
  gap: ({ card }, from, end) =>
    topOf(from, 'reserve').id === card.id &&
    columnsOf(end).some(({ cards }) => (cards[0] ?? card).id === card.id),
  foundation: ({ card }, _, end) => end.piles[`f${card.suit}`].cards[0]?.id === card.id,
  up: ({ card }, _, end) => pileOf(end, card) === `f${card.suit}`,
  hidden: (_, from, end) => faceDownIn(end) < faceDownIn(from),
};

function expectTrueAim(game, from, { goal, line }) {
  const along = positionsAlong(game, from, line);
  expect(GOALS[goal.kind](goal, from, along.at(-1)), goal.kind).toBe(true);
  expect(along.findIndex((at) => isReached(goal, at))).toBe(line.length);
}

function expectTrueCost(game, from, { move, why }, line) {
  const after = game.play(from, move).position;
  if (why === 'loses') return expect(solve(after).verdict).toBe('unwinnable');
  if (why === 'canWait')
    return expect(game.moves(positionAfter(game, from, line))).toContainEqual(move);

  const { kind, card, holder } = why;
  const along = positionsAlong(game, from, line);
  const uses = line.flatMap(({ card: id, to }, at) =>
    id === card.id ? { to, on: topOf(along[at], to)?.id } : [],
  );
  const isUnderMoved = ({ id }) =>
    locate(after, id).pile === move.to && locate(after, id).index < locate(after, move.card).index;
  expect(uses, kind).not.toEqual([]);
  if (holder) expect(uses.map(({ on }) => on)).toContain(holder.id);
  const facts = {
    sendsUp: () => holder.id === move.card && move.to.startsWith('f'),
    covers: () => isUnderMoved(holder),
    buries: () => isUnderMoved(card),
    misplaces: () => card.id === move.card,
    takesRoom: () => !topOf(from, move.to) && uses.some(({ on }) => !on),
    outOfReach: () => ['stock', 'waste'].includes(pileOf(after, card)),
    blocks: () => true,
  };
  expect(facts[kind](), kind).toBe(true);
  expect(() => positionAfter(game, after, line)).toThrow();
}

test.each([
  ['canfield', 'classic', 'hint'],
  ['canfield', 'traditional', 'fairHint'],
  ['klondike', 'draw-three', 'hint'],
  ['freecell', 'standard', 'hint'],
])('in %s %s, every aim and rejection of a %s is true', async (id, rules, ask) => {
  const coach = await loadCoach(id);
  const { game } = coach;
  const [number] = (await loadCatalogue(id, rules)).deals('hard');
  const history = [deal(number, { game: id, rules })];
  const told = { aims: 0, rejections: 0 };
  let lastAim = { line: [] };
  for (let hint = runToEnd(coach[ask](history)); hint.move; hint = runToEnd(coach[ask](history))) {
    const from = history.at(-1);
    const { aim, passedOver, move, further } = hint;
    if (aim) expectTrueAim(game, from, aim);
    // An aim stays, and gets one move nearer, until it is reached.
    if (lastAim?.line.length > 1)
      expect(aim).toEqual({ goal: lastAim.goal, line: lastAim.line.slice(1) });
    if (passedOver) expectTrueCost(game, from, passedOver, aim?.line ?? [move, ...further]);
    told.aims += Number(cardMovesIn(aim?.line ?? []).length > 1);
    told.rejections += Number(passedOver !== undefined);
    lastAim = aim;
    history.push(game.play(from, move).position);
  }
  expect(Math.min(told.aims, told.rejections)).toBeGreaterThan(0);
});

const COLUMNS = { t1: '7C', t2: 'KS', t3: 'KC', t4: 'QC' };

test.each([
  [
    { reserve: '9D 6D', waste: '6H' },
    '6H-t1',
    '6D-t1',
    'It covers the 7♣, which could hold the 6♦.',
  ],
  [
    { reserve: '9D 2S', fH: 'AH 2H', t2: '4S 3H' },
    '3H-f',
    '2S-t2',
    'The 3♥ is needed in the columns, to hold the 2♠.',
  ],
  [
    { waste: '6H 9H', t2: '', stock: '8D' },
    '9H-t2',
    'draw 8D-t2',
    'It takes a gap that the 8♦ needs.',
  ],
  [
    { reserve: '9D 9H', waste: 'AS', stock: '2D 3D 4D 6H 5S' },
    'AS-f',
    'draw draw redeal draw 6H-t1',
    'After it, the 6♥ does not come up in the stock when it is needed.',
  ],
  // The 8♦ can go on the 9♠ instead.
  [{ waste: '6H 9S', t2: '', stock: '8D' }, '9S-t2', 'draw 8D-t2', undefined],
  [{ reserve: '9D 6D', waste: 'AS' }, 'AS-f', '6D-t1', undefined],
])('in %j, %s costs the line %s', (piles, move, line, text) => {
  const at = position({ ...COLUMNS, ...piles });
  const [made, ...better] = `${move} ${line}`.split(' ').map(canfield.parseMove);
  const cost = costOf(canfield, at, made, better);
  expect(cost && say(costWords(cost))).toBe(text);
  if (cost?.kind === 'outOfReach')
    expect(wasteTops(canfield, canfield.play(at, made).position)).not.toContain(cost.card);
});
