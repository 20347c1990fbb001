// What a hint claims of its aim and of the move that it passes over, checked against the plain rules.
import { expect, test } from 'vitest';
import { goalsAlong } from '../../../src/coach/aim.ts';
import { spoiling } from '../../../src/coach/cause.ts';
import { briefWords } from '../../../src/coach/cause-words.ts';
import { cardMovesIn } from '../../../src/coach/lines.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { deal } from '../../../src/index.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { say } from '../../../src/text/say.ts';
import { coachOf } from '../coaches.ts';
import { loadCatalogue } from '../graded.ts';
import { position } from '../helpers.ts';
import { play } from './plain.ts';
import { follow } from './true-hint.ts';

test.each([
  ['canfield', 'classic', 'hint'],
  ['canfield', 'traditional', 'fairHint'],
  ['klondike', 'draw-three', 'hint'],
  ['freecell', 'standard', 'hint'],
])('in %s %s, every aim and rejection of a %s is true', async (id, rules, ask) => {
  const coach = coachOf(id);
  const [number] = (await loadCatalogue(id, rules)).deals('hard');
  const hints = follow([deal(number, { game: id, rules })], (history) => coach[ask](history));
  // An aim stays, and gets one move nearer, until it is reached.
  for (const [at, { aim }] of hints.entries())
    if (aim?.line.length > 1)
      expect(hints[at + 1].aim).toMatchObject({ goal: aim.goal, line: aim.line.slice(1) });
  expect(hints.some(({ aim }) => cardMovesIn(aim?.line ?? []).length > 1)).toBe(true);
  expect(hints.some(({ passedOver }) => passedOver)).toBe(true);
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
    { rules: 'classic.back-no', reserve: '9D 2S', fH: 'AH 2H', t2: '4S 3H' },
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
    'It shifts the threes, so the 6♥ no longer comes up.',
  ],
  // The 3♥ can come back.
  [{ reserve: '9D 2S', fH: 'AH 2H', t2: '4S 3H' }, '3H-f', '2S-t2', undefined],
  // The 8♦ can go on the 9♠ instead.
  [{ waste: '6H 9S', t2: '', stock: '8D' }, '9S-t2', 'draw 8D-t2', undefined],
  [{ reserve: '9D 6D', waste: 'AS' }, 'AS-f', '6D-t1', undefined],
])('in %j, %s costs the line %s', (piles, move, line, text) => {
  const at = position({ ...COLUMNS, ...piles });
  const [made, ...better] = `${move} ${line}`.split(' ').map(canfield.parseMove);
  const [before, after] = [at, play(at, made)].map((each) => ({
    position: each,
    unseen: new Set(),
  }));
  const [aim] = goalsAlong(canfield, at, better);
  const cause = runToEnd(spoiling(canfield, { before, move: made, after }, aim));
  expect(cause && say(briefWords(cause, (card) => card))).toBe(text);
});
