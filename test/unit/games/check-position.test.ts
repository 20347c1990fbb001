import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../src/games/registry.ts';
import * as library from '../../../src/index.ts';

const { deal, InputError, isWon, legalMoves, play, refusal, solve, solveAsync } = library;

const DAMAGE = {
  'no piles': (at) => delete at.piles,
  'a pile missing': (at) => delete at.piles.fH,
  'a pile too many': (at) => Object.assign(at.piles, { t99: { cards: [], faceDown: 0 } }),
  'a list for a pile': (at) => Object.assign(at.piles, { t2: at.piles.t2.cards }),
  'a card twice': (at) => at.piles.t1.cards.push(at.piles.t2.cards[0]),
  'a null card': (at) => at.piles.t1.cards.fill(null),
  'a card as text': (at) => at.piles.t1.cards.splice(0, 1, at.piles.t1.cards[0].id),
  'a card with only an id': (at) => at.piles.t1.cards.splice(0, 1, { id: at.piles.t1.cards[0].id }),
  'a small suit': ({ piles }) => Object.assign(piles.t1.cards[0], { suit: 'h' }),
  'a rank as text': ({ piles }) => Object.assign(piles.t1.cards[0], { rank: '1' }),
  'no faceDown': (at) => delete at.piles.t1.faceDown,
  'a hidden top card': ({ piles }) => Object.assign(piles.t1, { faceDown: piles.t1.cards.length }),
  'no rules': (at) => delete at.rules,
  'unknown rules': (at) => Object.assign(at, { rules: 'vegas' }),
  'an unknown game': (at) => Object.assign(at, { game: 7 }),
};

async function expectRefusedByAll(position, message) {
  const [move] = legalMoves(deal(1, { game: GAMES.find(({ id }) => id === position?.game)?.id }));
  for (const call of [
    legalMoves,
    isWon,
    solve,
    (at) => play(at, move),
    (at) => refusal(at, move),
  ]) {
    expect(() => call(position)).toThrow(InputError);
    if (message) expect(() => call(position)).toThrow(message);
  }
  await expect(solveAsync(position)).rejects.toThrow(InputError);
}

const copyOf = (game) => JSON.parse(JSON.stringify(deal(1, { game })));

describe.each(GAMES.map(({ id }) => id))('in %s', (game) => {
  test.each(Object.keys(DAMAGE))('every function refuses a position with %s', (kind) => {
    const position = copyOf(game);
    DAMAGE[kind](position);
    return expectRefusedByAll(position);
  });

  test('every function names a card that is missing', () => {
    const position = copyOf(game);
    const { id } = position.piles.t1.cards.pop();
    position.piles.t1.faceDown = 0;
    return expectRefusedByAll(position, `${id.slice(0, 2)} is missing`);
  });

  test('every position that play reaches passes, also after JSON', () => {
    let position = deal(3, { game });
    for (let step = 0; step < 300 && legalMoves(position).length > 0; step++) {
      const moves = legalMoves(position);
      const move = moves.find((each) => each.includes('-f')) ?? moves[(step * 7) % moves.length];
      position = JSON.parse(JSON.stringify(play(position, move)));
    }
    expect(() => solve(position, { maxPositions: 1 })).not.toThrow();
  });
});

test.each([
  ['crescent', { shufflesLeft: undefined }, '"shufflesLeft" must be a whole number from 0 to 9'],
  ['crescent', { shufflesLeft: -1 }, 'not -1'],
  ['canfield', { baseRank: 'J' }, '"baseRank" must be a whole number from 1 to 13, not "J"'],
  ['canfield', { baseRank: 2 }, 'it has a gap, with JD where 2D must be'],
  ['canfield', { rules: undefined }, '"rules" is missing'],
])('a %s position with %j is refused', (game, change, message) =>
  expectRefusedByAll({ ...copyOf(game), ...change }, message),
);

test('every function refuses a column that play could not have built', () => {
  const position = copyOf('canfield');
  position.piles.t1.cards.push(position.piles.reserve.cards.pop());
  position.piles.reserve.faceDown--;
  return expectRefusedByAll(position, 'Column 1: the rules could not have put 2C on 9H');
});

test.each([[null], [undefined], [4], [[]]])('%j is no position', (value) =>
  expectRefusedByAll(value, 'a position must be an object'),
);
