import { describe, expect, test } from 'vitest';
import { RecordReader } from '../../../src/formats/reader.ts';
import {
  deal,
  dealLayout,
  parseRecord,
  parseRecords,
  play,
  replay,
  solve,
} from '../../../src/index.ts';
import { fieldsOf, recordOf, sample } from './samples.ts';

const CANFIELD = fieldsOf('midgame-canfield.json');
const FREECELL = fieldsOf('midgame-freecell.json');
const KLONDIKE = fieldsOf('midgame-klondike.json');
const UNSEEN = fieldsOf('klondike-unseen-cards.json');
const BOARD = sample('midgame-freecell.board');

const withColumn = (fields, at, cards) => ({
  ...fields,
  tableau: fields.tableau.with(at, cards.split(' ').filter(Boolean)),
});

test.each(['midgame-canfield.json', 'midgame-freecell.json', 'midgame-klondike.json'])(
  '%s is won by a line that replays',
  (name) => {
    const record = recordOf(name);
    const { verdict, moves } = solve(replay(record).position);
    expect(verdict).toBe('winnable');
    expect(replay({ ...record, moves }).won).toBe(true);
  },
);

test('other programs’ files give the same records as ours', () => {
  expect(recordOf('midgame-freecell.board')).toEqual(recordOf('midgame-freecell.json'));
  expect(recordOf('midgame-canfield-solvitaire.json')).toEqual(recordOf('midgame-canfield.json'));
  const layout = dealLayout(617, { game: 'freecell' });
  expect(recordOf('freecell-617.board').layout).toEqual(layout);
  expect(recordOf('solvitaire-freecell.json').layout).toEqual(layout);
  expect(recordOf('solvitaire-klondike.json').layout).toEqual(dealLayout(1, { game: 'klondike' }));
});

test('Solvitaire’s files are under its own rules, unless others are named', () => {
  const { base, tableau, reserve, stock } = dealLayout(374);
  const file = {
    'tableau piles': tableau.map((card) => [card]),
    foundations: [base],
    reserve,
    stock,
  };
  const verdictOf = (fields, defaults = {}) =>
    solve(replay(parseRecords(JSON.stringify(fields), defaults)[0]).position).verdict;
  expect(verdictOf(file)).toBe('unwinnable');
  expect(verdictOf(file, { rules: 'classic' })).toBe('winnable');
  expect(verdictOf({ ...file, rules: 'classic' })).toBe('winnable');
});

test('Solvitaire’s Klondike in capitals lies as dealt', () => {
  expect(parseRecords(sample('solvitaire-klondike.json').toUpperCase())).toEqual([
    recordOf('solvitaire-klondike.json'),
  ]);
});

test('Solvitaire’s later positions keep their cells and their face-down cards', () => {
  const foundations = ['AC', '2C', '3C', '1H', 'AS', '2S'];
  const freecell = {
    'tableau piles': FREECELL.tableau,
    cells: ['6S', '4H', '13H', ''],
    foundations,
  };
  expect(parseRecords(JSON.stringify(freecell))).toEqual([parseRecord(FREECELL)]);
  const piles = KLONDIKE.tableau.map((cards, at) =>
    cards.map((card, index) =>
      index < KLONDIKE.faceDown[at] ? card[0] + card[1].toLowerCase() : card,
    ),
  );
  const { stock, waste } = KLONDIKE;
  const klondike = { 'tableau piles': piles, foundations: ['AH', '2H'], stock, waste };
  expect(parseRecords(JSON.stringify(klondike))).toEqual([parseRecord(KLONDIKE)]);
});

test('cards beside a deal’s number are refused, and without it are a lost game', () => {
  const { deal: _, ...position } = fieldsOf('deal-beside-cards.json');
  expect(() => recordOf('deal-beside-cards.json')).toThrow('are not deal 617');
  expect(solve(replay(position).position).verdict).toBe('unwinnable');
});

test('the library’s own Position is read, bare or in a record', () => {
  const position = play(deal(1, { rules: 'classic.passes-3' }), 'draw');
  for (const value of [position, { position }])
    expect(replay(parseRecords(JSON.stringify(value))[0]).position).toEqual(position);
  expect(() => parseRecord({ position, rules: 'strict' })).toThrow('other rules');
});

test.each([
  ['a rank for the base', { base: 'j' }],
  ['a number for the base', { base: 11 }],
  ['no base beside whole foundations', { base: undefined }],
  ['top cards for the foundations', { foundations: ['3♥', 'QD'] }],
  ['one list of the cards that are up', { foundations: CANFIELD.foundations.flat() }],
  ['piles as text', { waste: CANFIELD.waste.join(', '), tableau: ['9H', '2C', '7H', '8D 7C 6D'] }],
])('%s reads as the clean position', (_, changes) => {
  const { game, rules, ...position } = { ...CANFIELD, ...changes };
  expect(parseRecord({ game, rules, ...position })).toEqual(parseRecord(CANFIELD));
  expect(parseRecord({ game, rules, position })).toEqual(parseRecord(CANFIELD));
});

test.each([
  [withColumn(FREECELL, 6, 'KS'), /^KS appears twice and JS is missing$/],
  [withColumn(FREECELL, 6, ''), /^JS is missing$/],
  [{ ...FREECELL, foundations: [] }, /^AC, AH, AS, 2C, 2S and 3C are missing$/],
  [{ ...CANFIELD, stock: [] }, /^19 cards are missing$/],
  [
    { ...FREECELL, foundations: [['AC', '3C'], ['AH'], ['AS', '2S']] },
    /gap, with 3C where 2C must be/,
  ],
  [{ ...CANFIELD, base: 'Q' }, /gap, with JD where QD must be/],
  [withColumn(CANFIELD, 3, '7C 8D 6D'), /^Column 4: the rules could not have put 6D on 8D$/],
  [
    { ...KLONDIKE, faceDown: undefined },
    /Column 3: .* 8C on 7H|Column 3: .* 7H on KH \(unless that lies face down\)/,
  ],
  [{ ...KLONDIKE, faceDown: [0, 0, 2, 7, 3, 0, 1] }, /^Column 4: 7 cards lie face down/],
  [withColumn(withColumn(FREECELL, 6, ''), 5, '8C 8H 8D 7H 6H 6C 5D 4S 3D JS'), /JS on 3D/],
  [
    withColumn({ ...CANFIELD, waste: [...CANFIELD.waste, '9H'] }, 0, ''),
    /fill a gap from the reserve/,
  ],
  [
    { ...CANFIELD, stock: [], reserve: [...CANFIELD.stock, ...CANFIELD.reserve] },
    /28 cards, but only 13/,
  ],
  [
    { ...CANFIELD, waste: CANFIELD.waste.with(9, '??') },
    /^Waste: a card lies face up, so it must be named$/,
  ],
  [
    { ...UNSEEN, stock: [...UNSEEN.stock, '??'] },
    /22 cards are unknown, but the other cards leave only 21/,
  ],
  [{ ...CANFIELD, base: undefined, foundations: ['QD', '3H'] }, /needs "base"/],
  [{ ...FREECELL, game: undefined }, /Canfield has 4 columns, not 8/],
  [{ ...FREECELL, stock: ['JS'] }, /FreeCell has no "stock"/],
  [{ ...FREECELL, cells: ['6S', '4H', 'KH', 'JS', 'KS'] }, /only 4 cards/],
  [
    { ...CANFIELD, rules: 'traditional.passes-2', pass: 3 },
    /"pass" must be a whole number from 1 to 2/,
  ],
])('impossible position %# is refused with its cause', (fields, cause) => {
  expect(() => parseRecord(fields)).toThrow(cause);
});

describe('a FreeCell board', () => {
  const clean = recordOf('midgame-freecell.board');
  const [foundations, cells, ...columns] = BOARD.trim().split('\n');

  test.each([
    ['no colons', BOARD.replaceAll('\n: ', '\n')],
    [
      'short headings and empty cells',
      BOARD.replace('Foundations', 'Founds').replace('Freecells: 6S 4H KH', 'FC: 6S 4H KH -'),
    ],
    [
      'small letters, 10 and 1',
      BOARD.replace(/T(?=[CDHS])/g, '10')
        .replace('AD', '1D')
        .toLowerCase(),
    ],
    ['suit symbols', BOARD.replace(/(?<=\b[2-9TJQKA])S\b/g, '♠')],
    ['Windows’ marks', `\uFEFF${BOARD.replaceAll('\n', '\r\n')}\u001a`],
    ['commas, tabs and no last line end', BOARD.replace(/(?<=[CDHS]) /g, ',\t').trim()],
    ['double spacing and a comment', `\n# From my table\n\n${BOARD.replaceAll('\n', '\n\n')}`],
    ['headings last', [...columns, cells, foundations].join('\n')],
    ['top cards for the foundations', ['Foundations: 3C AH 2S', cells, ...columns].join('\n')],
  ])('with %s reads as the clean one, whole or a character at a time', (_, text) => {
    expect(parseRecords(text)).toEqual([clean]);
    const reader = new RecordReader({});
    const read = [...text].flatMap((character) => [...reader.push(character)]);
    expect([...read, ...reader.push('', true)].map(({ fields }) => parseRecord(fields))).toEqual([
      clean,
    ]);
  });

  test('keeps an empty cell and an empty column in their places', () => {
    for (const empty of [':', '']) {
      const text = [foundations, 'FC: 6S 4H KH JS', ...columns.with(6, empty)].join('\n');
      expect(parseRecords(text)[0].position.tableau.slice(6)).toEqual([[], ['KS']]);
    }
    expect(parseRecords(BOARD.replace('6S 4H KH', '6S - 4H KH'))[0].position.cells).toEqual([
      '6S',
      null,
      '4H',
      'KH',
    ]);
  });

  test('may be followed by others', () => {
    const start = sample('freecell-617.board');
    const records = parseRecords([BOARD, start, '\n', start, BOARD].join(''));
    const dealt = recordOf('freecell-617.board');
    expect(records).toEqual([clean, dealt, dealt, clean]);
  });

  test.each([
    [BOARD.replace('7C', '7X'), 'line 6: "7X" is not a card'],
    [BOARD.replace('C-3', 'C-33'), 'line 1: "C-33" is not a foundation'],
    [`\n${BOARD.replace(': JS', ': KS')}`, 'line 2: KS appears twice and JS is missing'],
    [
      BOARD.replace(': JD TS', ': JD\n: TS'),
      'line 1: FreeCell has 8 columns, and these lines are neither',
    ],
    [`${BOARD}${'7H '.repeat(400)}`, 'line 11: the line has more than 1,000 characters'],
  ])('with fault %# is refused with its line', (text, cause) => {
    expect(() => parseRecords(text)).toThrow(cause);
  });
});
