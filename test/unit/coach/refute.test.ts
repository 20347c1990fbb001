// The checkers themselves: they pass true notes and hints, and catch each way of doctoring one.
import { describe, expect, test } from 'vitest';
import { deal } from '../../../src/index.ts';
import { position } from '../helpers.ts';
import { recordsIn } from '../wins.ts';
import { gameOf, playedOf, unseenIn } from './plain.ts';
import { refute } from './refute.ts';
import { hintFaults } from './true-hint.ts';
import { aimFault, reasonFault } from './true-reason.ts';

/** Each record ends with the move that its note is about. */
const TRUE = Object.fromEntries(
  recordsIn('coach/true-notes.jsonl').map((each) => [each.name, each]),
);

test.each(Object.keys(TRUE))('the true note "%s" stands', (name) => {
  const { record, note } = TRUE[name];
  expect(refute(record, { notes: [note] })).toEqual({ refutations: [], unsettled: [] });
});

const set =
  (fields) =>
  ({ note }) =>
    Object.assign(note, fields);
const claim =
  (fields) =>
  ({ note }) =>
    Object.assign(note.cause, fields);
const reword =
  (from, to) =>
  ({ note }) => {
    note.reason = note.reason.replace(from, to);
  };
const playInstead =
  (move) =>
  ({ record }) =>
    record.moves.splice(-1, 1, move);
const cutLine =
  (length) =>
  ({ note }) =>
    Object.assign(note, {
      better: note.better.slice(0, length),
      steps: note.steps.slice(0, length),
    });

test.each([
  ['givesUp', 'is not legal', set({ better: ['KS-f'] })],
  ['givesUp', 'out of place', set({ at: 99 })],
  ['givesUp', 'no better line', set({ better: [] })],
  ['givesUp', 'not one for each move', set({ steps: [] })],
  ['givesUp', '"Wins the game" of 3D-t1', set({ steps: ['Wins the game', 'Wins the game'] })],
  ['givesUp', 'no known kind', claim({ kind: 'careless' })],
  ['givesUp', 'does not gain', cutLine(1)],
  ['givesUp', 'gives up nothing', claim({ goal: undefined })],
  ['givesUp', 'had been reached already', claim({ goal: { kind: 'column', empty: 0 } })],
  ['givesUp', 'starts with the move', playInstead('3D-t1')],
  ['givesUp', 'is needed on the 5♦." is not true', reword('4♦', '5♦')],
  ['givesUp', 'reserve’s 8♥." is not true', reword('9♥', '8♥')],
  ['givesUp', '"Before this move, three moves', reword('two', 'three')],
  ['givesUp', '"It was rash." is not true', reword(/$/, ' It was rash.')],
  ['odds', 'uses an unseen card', usingUnseen],
  ['outOfReach', 'gains as much', claim({ within: 3 })],
  ['outOfReach', 'less than its own line', claim({ within: 1 })],
  ['outOfReach', 'the AH is not put out of reach', claim({ cards: ['AH'] })],
  ['outOfReach', 'the KS is not put out of reach', playInstead('draw')],
  ['outOfReach', 'A♥ no longer comes up." is not true', reword('K♠', 'A♥')],
  ['outOfReach', 'at least 4 moves', reword('least 3', 'least 4')],
  ['outOfReach', '"After it, that cannot', reword(/takes at least 3 moves/, 'cannot be done')],
  ['blocked', 'moves the TH', playInstead('redeal')],
  ['blocked', 'does not move the 4S', claim({ cards: ['4S'] })],
  ['blocked', '"It covers the 9♥', reword('4♠', '9♥')],
  ['blocked', 'could hold the 10♥." is not true', reword('3♥', '10♥')],
  ['buries', '"It buries the Q♠', reword('K♠', 'Q♠')],
  ['buries', '"It buries the J♠', reword('K♠', 'J♠')],
  ['sendsUp', 'to hold the 9♠." is not true', reword('2♣', '9♠')],
  ['sendsUp', '"The 3♦ is needed', reword('3♥', '3♦')],
  ['room', 'leaves 1 places free', claim({ room: 0 })],
  ['room', 'gains as much', claim({ within: 6, room: 0 })],
  ['room', 'names no room', claim({ room: undefined })],
  ['room', 'leave 2 places free." is not true', reword('one place', '2 places')],
  [
    'odds',
    'the odds are 7,3,2, not 7,4,2',
    claim({ odds: { unseen: 7, better: 4, kept: 2, moves: 0 } }),
  ],
  [
    'odds',
    'the odds are 7,3,2, not 7,3,1',
    claim({ odds: { unseen: 7, better: 3, kept: 1, moves: 0 } }),
  ],
  ['odds', 'loses no place', claim({ cards: ['AH'] })],
  ['odds', '1 of the 7', reword('2 of', '1 of')],
  ['lost', '"It takes a gap', reword('cell', 'gap')],
  ['lost', 'is winnable after the move', playInstead('2S-c4')],
  ['unclear', 'is winnable after the move', claim({ kind: 'lost' })],
  ['unclear', '"No win is left after it."', set({ reason: 'No win is left after it.' })],
  ['hindsight', 'is winnable after the move', playInstead('draw')],
  ['unlucky', '"The 3♣ turned up."', reword('2♣', '3♣')],
  ['wayOn', 'makes no progress', cutLine(1)],
  ['wayOn', 'out of place', set({ at: 3 })],
  [
    'wayOn',
    'is winnable at the end',
    set({ reason: 'It is a step further, though no win is left.' }),
  ],
])('"%s", once doctored, is refuted: %s', (name, told, doctor) => {
  const copy = structuredClone(TRUE[name]);
  doctor(copy);
  expect(refute(copy.record, { notes: [copy.note] }).refutations.join('\n')).toContain(told);
});

/** At the deal, a line that draws to a card and plays it. */
function usingUnseen({ record, note }) {
  Object.assign(record, { deal: 57045, rules: 'classic', moves: ['7S-f', '9H-t1'] });
  Object.assign(note, { at: 1, better: ['draw', 'draw', 'draw', 'KD-t4'] });
}

test.each([
  ['No move was at fault: this deal could never be won.', 'is winnable at the start'],
  ['A win was there until move 2.', 'is winnable after move 2'],
  ['The game can still be won.', 'is unwinnable at the end'],
])('the false summary "%s" is refuted', (summary, told) => {
  expect(refute(TRUE.lost.record, { notes: [], summary }).refutations.join()).toContain(told);
});

describe('of a hint', () => {
  const at = position({ reserve: '9D 6D', waste: 'AS 6H', t1: '7C', t2: '8H', t3: 'AC', t4: 'QC' });
  const lineOf = (text, from = at) => text.split(' ').map(gameOf(from).parseMove);

  test.each([
    ['6D-t1', 'Turns up the next card of the reserve', 'Plays the last card of the reserve'],
    ['6H-t1', 'Uncovers the A♠, which can go up', 'Uncovers the A♣, which can go up'],
    ['6H-t1', 'Takes a card out of the waste', 'Makes a place for the 6♦'],
    ['7C-t2', 'Frees a column for the reserve’s 6♦', 'Frees a column for the reserve’s 9♦'],
    ['AC-f', 'Starts the foundation of clubs', 'Starts the foundation of spades'],
    ['redeal', 'Turn the waste over', 'Draw once to reach the 6♥'],
  ])('the reason for %s may be "%s", and not "%s"', (move, right, wrong) => {
    const faultOf = (reason) => reasonFault(at, unseenIn([at]), lineOf(move), reason);
    expect([faultOf(right), faultOf(wrong)]).toEqual([
      undefined,
      expect.stringContaining('not true'),
    ]);
  });

  test('a reason may name an unseen card only if the line uses it', () => {
    const { history } = playedOf({ deal: 57045, moves: ['7S-f', '9H-t1'] });
    const faultOf = (line) =>
      reasonFault(history[2], unseenIn(history), lineOf(line), 'Draw 3 times to reach the K♦');
    expect(faultOf('draw draw draw KD-t4')).toBeUndefined();
    expect(faultOf('draw draw draw')).toContain('gives away the KD');
  });

  test('a name must tell a card from its copy', () => {
    const from = deal(1, { game: 'forty-thieves' });
    const [[under, moved], [other]] = [['5H', 'AS'], ['5Hb']].map((cards) =>
      cards.map((id) =>
        Object.values(from.piles)
          .flatMap((pile) => pile.cards)
          .find((card) => card.id === id),
      ),
    );
    const piles = Object.fromEntries(
      Object.keys(from.piles).map((id) => [id, { cards: [], faceDown: 0 }]),
    );
    piles.t1.cards = [under, moved];
    piles.t2.cards = [other];
    const faultOf = (name) =>
      reasonFault({ ...from, piles }, new Set(), lineOf('AS-f', from), `Uncovers the ${name}`);
    expect(['5♥ (column 1)', '5♥ (column 2)', '5♥'].map((name) => !faultOf(name))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('an aim must be reached, as its words say, and need every move', () => {
    const goal = { kind: 'foundation', card: 'AS', copies: 1 };
    const faultOf = (line, suit = 'spades') =>
      aimFault(at, goal, lineOf(line), `start the foundation of ${suit}`);
    expect(faultOf('6H-t1 AS-f')).toBeUndefined();
    expect(faultOf('6H-t1 AS-f', 'clubs')).toContain('is not true');
    expect(faultOf('6H-t1')).toContain('is not true');
    expect(faultOf('AC-f 6H-t1 AS-f')).toContain('does not need the AC');
  });

  test.each([
    ['6H-t1', 'It covers the 7♣, which could hold the 6♦.', undefined],
    ['AC-f', 'It can wait.', undefined],
    ['6H-t1', 'It can wait.', 'is not true'],
    ['AC-f', 'It covers the 7♣, which could hold the 6♦.', 'is not true'],
    ['6D-t1', 'It can wait.', 'reads as the advice'],
  ])('"Why not %s? %s" has the fault: %s', (other, reason, fault) => {
    const [move, passed] = lineOf(`6D-t1 ${other}`);
    const hint = {
      kind: 'fair',
      move,
      plan: [move],
      further: [],
      reason: 'Turns up the next card of the reserve',
      passedOver: { move: passed, why: {}, reason },
    };
    expect(hintFaults(at, unseenIn([at]), hint)).toEqual(
      fault ? [expect.stringContaining(fault)] : [],
    );
  });
});
