// Each relative's own rules, on named positions.
import { describe, expect, test } from 'vitest';
import { say } from '../../../src/text/say.ts';
import { textOf, written } from './written.ts';

const LEGAL = undefined;
const fullColumns = { t3: 'KC', t4: 'KD', t5: 'KH', t6: 'KS', t7: 'QC', t8: 'QD' };
const fullCells = { c1: '2C', c2: '2D', c3: '2H', c4: '2S' };
const run = { t1: '3C 8H 7C 6D', t2: '9S', ...fullColumns };

// biome-ignore format: a table reads best with one case to a line.
const VERDICTS = {
  klondike: [
    ['red goes on black', { t1: '8S', waste: '7H' }, '7H-t1', LEGAL],
    ['black does not', { t1: '8S', waste: '7C' }, '7C-t1', 'Only a red 7 goes on the 8 of spades'],
    ['ranks do not wrap', { t1: 'AS', waste: 'KH' }, 'KH-t1', 'Nothing goes on an Ace'],
    ['part of a run moves', { t1: '9D 8S 7H', t2: '9H' }, '8S-t2', LEGAL],
    ['a King’s run fills a gap', { t1: '2C | KS QH' }, 'KS-t2', LEGAL],
    ['a Queen does not', { t1: 'KS QH' }, 'QH-t2', 'Only a King can fill a gap'],
    ['a card comes back down', { upTo: { fH: 7 }, t1: '8S' }, '7H-t1', LEGAL],
    ['only the waste’s top plays', { waste: 'AH 5C' }, 'AH-f', 'Only the top card of the waste can be played'],
    ['a hidden card stays', { t1: 'AH | 5C' }, 'AH-f', 'That card is face down'],
    ['a run does not go up', { upTo: { fH: 2 }, t1: '3H 2S' }, '3H-f', 'Cards go to a foundation one at a time'],
    ['a foundation keeps its order', { upTo: { fH: 2 }, t1: '4H' }, '4H-f', 'The 3 of hearts goes up next'],
    ['the waste turns over last', { stock: '2C', waste: '3C' }, 'redeal', 'The stock is not empty yet'],
  ],
  freecell: [
    ['two cells move three cards', { ...run, c1: '2C', c2: '2D' }, '8H-t2', LEGAL],
    ['one cell does not', { ...run, ...fullCells, c4: '' }, '8H-t2', 'There is room to move only 2 cards, not 3'],
    ['a gap doubles it', { ...run, ...fullCells, c4: '', t8: '' }, '8H-t2', LEGAL],
    ['but not as the target', { ...run, ...fullCells, c4: '', t8: '' }, '8H-t8', 'There is room to move only 2 cards, not 3'],
    ['two gaps make four', { ...run, ...fullCells, t1: '9C 8H 7C 6D', t2: 'TH', t7: '', t8: '' }, '9C-t2', LEGAL],
    ['one card needs no room', { ...run, ...fullCells, t8: '' }, '6D-t8', LEGAL],
    ['a jumble does not move', { t1: '8H 7D', t2: '9S' }, '8H-t2', 'Cards move together only when they are in order'],
    ['a cell takes no run', run, '7C-c1', 'A cell holds only one card'],
    ['nor a second card', { ...run, c1: '2C' }, '6D-c1', 'A cell holds only one card'],
    ['nothing comes down', { upTo: { fH: 7 }, t1: '8S' }, '7H-t1', 'Cards stay on the foundations in this game'],
  ],
  yukon: [
    ['a jumble moves', { t1: '2C | 8H KC 3D', t2: '9S' }, '8H-t2', LEGAL],
    ['but not onto itself', { t1: '8H KC 9S' }, '8H-t1', 'It is there already'],
    ['a King’s group fills a gap', { t1: '8H KC 3D' }, 'KC-t2', LEGAL],
    ['no other does', { t1: '8H KC 3D' }, '3D-t2', 'Only a King can fill a gap'],
    ['nothing comes down', { upTo: { fH: 7 }, t1: '8S' }, '7H-t1', 'Cards stay on the foundations in this game'],
  ],
  'forty-thieves': [
    ['columns build in suit', { t10: '8S', waste: '7Sb' }, '7Sb-t10', LEGAL],
    ['not by colour', { t1: '8S', waste: '7H' }, '7H-t1', 'Only the 7 of spades goes on the 8 of spades'],
    ['a run does not move', { t1: '7S 6S', t2: '8S' }, '7S-t2', 'Cards move one at a time in this game'],
    ['any card fills a gap', { waste: '4D' }, '4D-t3', LEGAL],
    ['a second Ace starts the second foundation', { fH: 'AH', t1: 'AHb' }, 'AHb-f2', LEGAL],
    ['and not the first', { fH: 'AH', t1: 'AHb' }, 'AHb-f', 'It goes on the other foundation of its suit'],
    ['there is one pass', { waste: '4D' }, 'draw', 'The stock is used up: there is only one pass'],
  ],
  crescent: [
    ['piles build down', { t1: '8S', t16: '7S' }, '7S-t1', LEGAL],
    ['and up', { t1: '8S', t16: '7S' }, '8S-t16', LEGAL],
    ['in suit', { t1: '8S', t2: '7C' }, '7C-t1', 'Only the 7 or 9 of spades goes on the 8 of spades'],
    ['a King goes on an Ace on Normal', { t1: 'AS', t2: 'KS' }, 'KS-t1', LEGAL],
    ['an Ace on a King on Hard', { rules: 'hard', t1: 'AS', t2: 'KS' }, 'AS-t2', LEGAL],
    ['neither on Easy', { rules: 'easy', t1: 'AS', t2: 'KS' }, 'KS-t1', 'Only the 2 of spades goes on the Ace of spades'],
    ['a gap stays empty', { t1: '8S' }, '8S-t2', 'An empty pile is never refilled'],
    ['a King’s foundation falls', { fS: 'ASb', fS2: 'KSb', t1: 'QS' }, 'QS-f2', LEGAL],
    ['a card crosses', { upTo: { fS: 11 }, fS2: 'KSb QS' }, 'QS-f', LEGAL],
    ['a starting card does not', { upTo: { fS: 12 }, fS2: 'KSb' }, 'KSb-f', 'A foundation keeps its first card'],
    ['nothing comes down', { upTo: { fS: 7 }, t1: '8S' }, '7S-t1', 'It can only cross to the other foundation of its suit'],
    ['shuffles run out', { t1: '2C | 8S', shufflesLeft: 0 }, 'shuffle', 'No shuffles are left'],
  ],
};

// biome-ignore format: as above.
const EFFECTS = [
  ['klondike', 'a card turns up', { t1: '2C 3C | 7H', t2: '8S' }, '7H-t2', { t1: '2C | 3C', t2: '8S 7H' }],
  ['klondike', 'three are drawn', { stock: '2C 3C 4C 5C' }, 'draw', { stock: '2C |', waste: '5C 4C 3C' }],
  ['klondike', 'or what is left', { stock: '2C 3C' }, 'draw', { stock: '', waste: '3C 2C' }],
  ['klondike', 'or one', { rules: 'draw-one', stock: '2C 3C' }, 'draw', { stock: '2C |', waste: '3C' }],
  ['klondike', 'a redeal restores the order', { waste: '3C 2C' }, 'redeal', { stock: '2C 3C |', waste: '' }],
  ['yukon', 'a group keeps its order', { t1: '2C | 8H KC 3D', t2: '9S' }, '8H-t2', { t1: '2C', t2: '9S 8H KC 3D' }],
  ['forty-thieves', 'one is drawn', { stock: '2C 2Cb' }, 'draw', { stock: '2C |', waste: '2Cb' }],
  ['crescent', 'a shuffle raises each bottom card', { t1: '2C 3C | 4C', t2: '9H', t3: '5D 6D' }, 'shuffle', { t1: '3C | 4C 2C', t2: '9H', t3: '6D 5D' }],
];

describe.each(Object.entries(VERDICTS))('%s', (id, cases) => {
  test.each(cases)('%s', (_, piles, move, reason) => {
    const { game, at } = written(id, piles);
    const refused = game.refusal(at, game.parseMove(move));
    expect(refused && say(refused)).toBe(reason);
  });
});

test.each(EFFECTS)('in %s %s', (id, _, piles, move, expected) => {
  const { game, at } = written(id, piles);
  const { position } = game.play(at, game.parseMove(move));
  const piled = Object.keys(expected).map((pile) => [pile, textOf(position, pile)]);
  expect(Object.fromEntries(piled)).toEqual(expected);
});

test.each([
  ['easy', 9],
  ['normal', 6],
  ['hard', 3],
])('Crescent on %s allows %i shuffles', (rules, allowed) => {
  let { game, at } = written('crescent', { rules, t1: '2C | 8S' });
  let shuffles = 0;
  for (; game.moves(at).length > 0; shuffles++)
    at = game.play(at, game.parseMove('shuffle')).position;
  expect(shuffles).toBe(allowed);
});
